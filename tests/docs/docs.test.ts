import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../support/programs.js";
import { manual, pages } from "./manual.mjs";

const files = [...manual, "CONTRIBUTING.md", "SECURITY.md"];
const prose = (path) => readFileSync(join(root, path), "utf8").replace(/```[\s\S]*?```/g, "");

it("quotes every TypeScript block from a program that runs", () => {
  const args = ["scripts/sync-examples.mjs", "--check", ...files];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

it("links only to files and headings that exist", () => {
  const anchors = (path) =>
    [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = files.flatMap((file) =>
    [...prose(file).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(file), path) : file;
        return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it("lists every page in the README", () => {
  expect(pages.filter((path) => !prose("README.md").includes(`(${path})`))).toEqual([]);
});
