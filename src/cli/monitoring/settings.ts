import { isIP } from "node:net";
import { z } from "zod";
import { checked, type Environment } from "../environment.js";

const PORT = "must be a port, from 1 to 65535";

const Variables = z.object({
  CASTAWAYS_MONITOR_PORT: z.coerce.number(PORT).int(PORT).min(1, PORT).max(65_535, PORT).optional(),
  CASTAWAYS_MONITOR_HOST: z
    .string()
    .refine((host) => host === "localhost" || isIP(host) > 0, "must be an IP address, such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
});

export interface Address {
  host: string;
  port: number;
}

/** Undefined unless a port is named. */
export function readMonitorAddress(given: Environment): Address | undefined {
  const { CASTAWAYS_MONITOR_HOST: host, CASTAWAYS_MONITOR_PORT: port } = checked(Variables, given);
  return port === undefined ? undefined : { host, port };
}
