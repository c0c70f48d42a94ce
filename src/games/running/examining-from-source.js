// A worker does not inherit the TypeScript loader of tsx or vitest. The built bot never uses this file.
import { register } from "tsx/esm/api";

register();
await import("./examining.ts");
