import type { RawFile } from "discord.js";
import type { Card } from "../story/post.js";
import { renderControls } from "./components.js";
import { NO_PINGS } from "./escape.js";
import type { Pictures } from "./pictures.js";
import { renderCard } from "./render.js";

const MAP_FILE = "map.png";

export interface Outgoing {
  body: object;
  files: RawFile[];
}

/**
 * A card as a whole message. It names all of its parts, so that as an edit it leaves nothing of the old one.
 * `smallPrint` stands where the map's key would.
 */
export async function messageFor(
  card: Card,
  pictures: Pick<Pictures, "map">,
  smallPrint: string[] = [],
): Promise<Outgoing> {
  const { chart, file, ping = [] } = card;
  const picture = chart && (await pictures.map(chart));
  const uploads = [
    ...(picture ? [{ name: MAP_FILE, data: picture.png, description: picture.alt }] : []),
    ...(file ? [{ name: file.name, data: Buffer.from(file.text), description: undefined }] : []),
  ];
  const embed = {
    ...renderCard(card, chart && !picture ? ["The map could not be drawn."] : (picture?.key ?? smallPrint)),
    ...(picture && { image: { url: `attachment://${MAP_FILE}` } }),
  };
  return {
    body: {
      content: ping.map((id) => `<@${id}>`).join(" "),
      embeds: [embed],
      components: renderControls(card.controls),
      attachments: uploads.map(({ name, description }, id) => ({ id, filename: name, description })),
      allowed_mentions: ping.length > 0 ? { ...NO_PINGS, users: ping } : NO_PINGS,
    },
    files: uploads.map(({ name, data }) => ({ name, data })),
  };
}
