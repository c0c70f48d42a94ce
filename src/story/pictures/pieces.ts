import { groupBy } from "es-toolkit";
import { clip, oneLine } from "../../common/text.js";
import type { Scenery } from "../chart-data.js";
import { avatarSvg, colourOf } from "./avatar.js";
import { disc, fill, line, type Pen, rounded, stamp, stroke } from "./brush.js";
import { type Box, centreOf, type Point, type Space, shifted, tileSize } from "./geometry.js";
import {
  type Group,
  type Mooring,
  moorRafts,
  NAME_SIZE,
  placeGroups,
  placeTags,
  type Tag,
  type Token,
} from "./layout.js";
import { canWrite, widthOf, write } from "./lettering.js";
import { markArt, raftSprite } from "./mark-art.js";
import { INK } from "./svg.js";

export const GOLD = "#ffd43b";
export const SEAT = "#5fe08a";
const SHADOW = "#10202c50";
const KEY_LINE = 200;

async function drawFace(pen: Pen, name: string, at: Point, radius: number, rim = "#fff"): Promise<void> {
  const inner = radius - Math.max(2.5, radius / 9);
  fill(pen, disc(shifted(at, 0, 3), radius + 1), SHADOW);
  fill(pen, disc(at, radius), rim);
  stroke(pen, disc(at, radius), INK, 2);
  pen.save();
  pen.clip(disc(at, inner));
  await stamp(pen, avatarSvg(name), at, 2 * inner + 1);
  pen.restore();
}

export async function drawMark(pen: Pen, icon: string, at: Point, size: number): Promise<void> {
  const card = { x: at.x, y: at.y, width: size - 4, height: size - 4 };
  fill(pen, rounded({ ...card, y: at.y + 3 }, size / 4), SHADOW);
  fill(pen, rounded(card, size / 4), "#fffaf0");
  stroke(pen, rounded(card, size / 4), INK, 2);
  await stamp(pen, markArt(icon).sprite, at, size * 0.78);
}

async function drawToken(pen: Pen, token: Token): Promise<void> {
  const { piece, width } = token;
  if (!("name" in piece)) return drawMark(pen, piece.icon, token, Math.min(width, 56));
  if (piece.you) fill(pen, disc(token, width / 2 + 9), `${GOLD}c0`);
  return drawFace(pen, piece.name, token, width / 2 - 1, piece.you ? GOLD : undefined);
}

/** One cell for the materials and one for each seat. */
export function drawGauge(pen: Pen, stages: number[], box: Box, colours: string[] = [GOLD]): void {
  fill(pen, rounded(box, 6), INK);
  const cell = (box.width - 3) / stages.length;
  for (const [index, done] of stages.entries()) {
    const [left, top] = [box.x - box.width / 2 + 3 + index * cell, box.y - box.height / 2 + 3];
    const width = Math.max(1, cell - 3);
    pen.fillStyle = "#66788a";
    pen.fillRect(left, top, width, box.height - 6);
    pen.fillStyle = colours[index] ?? SEAT;
    pen.fillRect(left, top, width * done, box.height - 6);
  }
}

async function drawRaft(pen: Pen, mooring: Mooring): Promise<void> {
  const { stages, owners } = mooring.raft;
  await stamp(pen, raftSprite(stages), shifted(mooring, 0, -10), 80);
  drawGauge(pen, stages, { ...shifted(mooring, 0, 35), width: 82, height: 18 });
  const step = Math.min(26, 56 / Math.max(1, owners.length - 1));
  const top = stages[0] === 1 ? 10 : -20;
  for (const [index, owner] of owners.entries())
    await drawFace(pen, owner, shifted(mooring, (index - (owners.length - 1) / 2) * step, top), 15);
}

function drawTie(pen: Pen, from: Point, to: Point, colour: string): void {
  stroke(pen, line(from, to), colour, 4, [2, 8]);
  fill(pen, disc(to, 6), colour);
}

function drawPlate(pen: Pen, size: number, group: Group): void {
  const centre = centreOf(size, group.at);
  if (group.sign) {
    drawTie(pen, group, centre, INK);
    stroke(pen, line(group, group.sign), INK, 4);
    fill(pen, rounded({ ...group, width: group.width + 6, height: group.height + 6 }, 26), `${INK}b0`);
  } else if (group.tokens.some(({ piece }) => "name" in piece)) {
    stroke(pen, rounded({ ...centre, width: tileSize(size) - 4, height: tileSize(size) - 4 }, 10), "#ffffffd0", 3);
  }
}

function drawTag(pen: Pen, tag: Tag): void {
  fill(pen, rounded(tag, 12), tag.person.you ? GOLD : INK);
  stroke(pen, rounded(tag, 12), tag.person.you ? INK : colourOf(tag.person.name), 3);
  write(pen, tag.text, tag, NAME_SIZE, tag.person.you ? INK : "#fff");
}

function drawNumber(pen: Pen, token: Token, number: number): void {
  const badge = {
    ...shifted(token, token.width / 2 - 15, token.height / 2 - 11),
    width: number > 9 ? 33 : 27,
    height: 26,
  };
  fill(pen, rounded(badge, 10), INK);
  stroke(pen, rounded(badge, 10), "#fff", 2);
  write(pen, String(number), badge, 25, "#fff");
}

/** A line for each kind of mark, since a picture cannot say what is in a crate or who told a rumour. */
function marksKey(things: Scenery["things"]): string[] {
  return Object.entries(groupBy(things, ({ icon }) => markArt(icon).icon)).map(([icon, marks]) =>
    clip(oneLine(`${icon} ${marks.map(({ at, label }) => `${at}: ${label}`).join(" · ")}`), KEY_LINE),
  );
}

/** Draws people, marks and rafts, and returns the lines that explain them. */
export async function drawPieces(pen: Pen, scenery: Scenery, space: Space): Promise<string[]> {
  const size = scenery.ground.length;
  const groups = placeGroups(space, scenery);
  const moorings = moorRafts(space, scenery);
  const tokens = groups.flatMap((group) => group.tokens);
  const tags = placeTags(space, tokens, (text) => (canWrite(text) ? widthOf(text, NAME_SIZE) : undefined));
  const numbered = scenery.people.filter((person) => !tags.some((tag) => tag.person === person));

  for (const mooring of moorings) drawTie(pen, mooring, centreOf(size, mooring.raft.at), "#7a4f2c");
  for (const group of groups) drawPlate(pen, size, group);
  for (const mooring of moorings) await drawRaft(pen, mooring);
  for (const token of tokens) await drawToken(pen, token);
  for (const { sign, at } of groups) {
    if (!sign) continue;
    fill(pen, rounded(sign, 8), "#fff");
    stroke(pen, rounded(sign, 8), INK, 2);
    write(pen, at, sign, 26, INK);
  }
  for (const tag of tags) drawTag(pen, tag);
  for (const [index, person] of numbered.entries()) {
    const token = tokens.find(({ piece }) => piece === person);
    if (token) drawNumber(pen, token, index + 1);
  }
  const names = numbered.map(({ name, at, you }, index) => `${index + 1} = ${you ? "You" : oneLine(name)} (${at})`);
  return [...names, ...marksKey(scenery.things)];
}
