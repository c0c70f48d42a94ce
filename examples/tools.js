// A tool of your own. To offer it to language models: CASTAWAYS_TOOLS=examples/tools.js
import { defineTool, z } from "castaways";

export default defineTool({
  name: "survey",
  description: "Lists the tiles of one terrain that you have seen.",
  args: z.object({ terrain: z.string() }),
  run: ({ terrain }, { map }) => Object.keys(map?.tiles ?? {}).filter((tile) => map?.tiles[tile] === terrain),
});
