// Call the two bundled tools, and the one in tools.js. Each sees only what its caller has seen.
import { createEnv, forecast, loadWorld, route } from "castaways";
import survey from "./tools.js";

const env = createEnv(loadWorld("town"), { tools: [route, forecast, survey] });
const [agent] = (await env.reset(7)).asked;

console.log("survey:", JSON.stringify(await env.callTool(agent, "survey", { terrain: "forest" })));
console.log("route:", JSON.stringify(await env.callTool(agent, "route", { to: "A1" })));
console.log("forecast:", JSON.stringify(await env.callTool(agent, "forecast")));
