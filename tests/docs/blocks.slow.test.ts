import { testBlocks } from "./runners.js";

testBlocks("slow");
