// Compares each entry point's declarations with its report under api/. With --update, rewrites them.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { entryPoints, packages, root } from "../../scripts/manifests.mjs";

const reportTempFolder = mkdtempSync(join(tmpdir(), "api-"));

for (const manifest of packages) {
  const { folder } = manifest;
  for (const [path, { import: target }] of entryPoints(manifest)) {
    const reportFileName = basename(folder) + path.slice(1).replace("/", "-");
    const types = join(folder, target.types);
    const compilerOptions = {
      strict: true,
      skipLibCheck: true,
      lib: ["es2023"],
      types: ["node"],
      module: "esnext",
      moduleResolution: "bundler",
    };
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: join(folder, "package.json"),
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: types,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { files: [types], compilerOptions } },
        // A type that is used but not exported is promised all the same.
        apiReport: {
          enabled: true,
          includeForgottenExports: true,
          reportFileName,
          reportFolder: join(root, "api"),
          reportTempFolder,
        },
      },
    });
    const { apiReportChanged, errorCount } = Extractor.invoke(config, {
      localBuild: process.argv.includes("--update"),
      messageCallback: (message) => void (message.handled = message.logLevel !== "error"),
    });
    const failed = errorCount > 0 || (apiReportChanged && !process.argv.includes("--update"));
    console.log(`api/${reportFileName}.api.md: ${failed ? "DIFFERS from the build" : "ok"}`);
    if (failed) process.exitCode = 1;
  }
}
rmSync(reportTempFolder, { recursive: true });
