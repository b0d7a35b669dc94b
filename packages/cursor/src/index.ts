export type { Binding, Codec, WalkState } from "./codec.js";
export { digest, newWalkId } from "./digest.js";
export { handleCodec, type HandleStore } from "./handle.js";
export { sealedCodec, type SealedCodecOptions } from "./sealed.js";
