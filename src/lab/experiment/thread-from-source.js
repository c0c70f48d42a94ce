// A thread does not inherit the TypeScript loader of tsx or vitest. The built program never uses this file.
import { register } from "tsx/esm/api";

register();
export default (await import("./thread.ts")).default;
