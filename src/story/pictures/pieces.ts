import { partition } from "es-toolkit";
import { oneLine } from "../../common/text.js";
import type { Scenery } from "../chart-data.js";
import { avatarSvg, colourOf } from "./avatar.js";
import { disc, fill, line, type Pen, rounded, stamp, stroke } from "./brush.js";
import { badgeOf, drawCount, isCrowd, nameable, rollCall, stack } from "./crowd.js";
import { type Box, between, centreOf, type Grid, gridOf, type Point, type Space, shifted } from "./geometry.js";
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
import { raftSprite, SHIP } from "./mark-art.js";
import { drawMark, drawPin, drawWash, isWash, marksKey, POINTER, pinMarks } from "./marks.js";
import { settingOf } from "./scenery.js";
import { drawSignposts, isPlaceName, raiseSignposts } from "./signposts.js";
import { INK, SHADOW } from "./svg.js";

export const GOLD = "#ffd43b";
const SEAT = "#5fe08a";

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

async function drawToken(pen: Pen, token: Token): Promise<void> {
  const { piece, width } = token;
  if (!("name" in piece)) return drawMark(pen, piece.icon, token, Math.min(width, 56));
  if (piece.you) fill(pen, disc(token, width / 2 + 9), `${GOLD}c0`);
  return drawFace(pen, piece.name, token, width / 2 - 1, piece.you ? GOLD : undefined);
}

/** One cell for the materials and one for each seat. */
export function drawGauge(pen: Pen, stages: number[], box: Box): void {
  fill(pen, rounded(box, 6), INK);
  const cell = (box.width - 3) / stages.length;
  for (const [index, done] of stages.entries()) {
    const [left, top] = [box.x - box.width / 2 + 3 + index * cell, box.y - box.height / 2 + 3];
    const width = Math.max(1, cell - 3);
    pen.fillStyle = "#66788a";
    pen.fillRect(left, top, width, box.height - 6);
    pen.fillStyle = index === 0 ? GOLD : SEAT;
    pen.fillRect(left, top, width * done, box.height - 6);
  }
}

async function drawRaft(pen: Pen, mooring: Mooring): Promise<void> {
  const { stages, owners } = mooring.raft;
  await stamp(pen, raftSprite(stages), shifted(mooring, 0, -12), 88);
  drawGauge(pen, stages, { ...shifted(mooring, 0, 40), width: 82, height: 18 });
  const step = Math.min(26, 56 / Math.max(1, owners.length - 1));
  const top = stages[0] === 1 ? -8 : -20;
  for (const [index, owner] of owners.entries())
    await drawFace(pen, owner, shifted(mooring, (index - (owners.length - 1) / 2) * step, top), 15);
}

function drawTie(pen: Pen, from: Point, to: Point, colour: string): void {
  stroke(pen, line(from, to), colour, 4, [2, 8]);
  fill(pen, disc(to, 6), colour);
}

function drawPlate(pen: Pen, grid: Grid, group: Group): void {
  const centre = centreOf(grid, group.at);
  if (group.sign) {
    drawTie(pen, group, centre, INK);
    stroke(pen, line(group, group.sign), INK, 4);
    fill(pen, rounded({ ...group, width: group.width + 6, height: group.height + 6 }, 26), `${INK}b0`);
  } else if (group.tokens.some(({ piece }) => "name" in piece)) {
    if (group.tokens.length > 4) stroke(pen, disc(group, between(group, group.tokens[0] ?? group)), "#fff", 12);
    stroke(pen, rounded({ ...centre, width: grid.tile - 4, height: grid.tile - 4 }, 10), "#ffffffd0", 3);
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

/** Draws people, marks and rafts, and returns the lines that explain them. */
export async function drawPieces(pen: Pen, scenery: Scenery, space: Space): Promise<string[]> {
  const grid = gridOf(scenery);
  // The island has few marks, and makes room for each. Elsewhere they are many, and stay on their tiles.
  const { look } = settingOf(scenery);
  const roomy = look === "island";
  const crowded = !roomy && isCrowd(scenery.people);
  const groups = crowded ? [] : placeGroups(space, roomy ? scenery : { ...scenery, things: [] });
  const stacks = crowded ? stack(grid, scenery.people) : [];
  for (const box of stacks.flatMap((each) => [each, badgeOf(each) ?? each])) space.take(box);
  const [washes, standing] = partition(roomy ? [] : scenery.things, isWash);
  const [places, others] = partition(standing, isPlaceName);
  const cards = pinMarks(grid, others, look);
  for (const box of cards) space.take(box);
  const signs = raiseSignposts(space, grid, places);
  const unsigned = places.filter((thing) => !signs.some((sign) => sign.thing === thing));
  const [low, aloft] = partition(
    [...pinMarks(grid, unsigned, look), ...cards],
    ({ icon }) => icon === SHIP || icon === POINTER,
  );
  const moorings = moorRafts(space, scenery);
  const tokens = [...groups, ...stacks].flatMap((group) => group.tokens);
  const distinct = crowded ? nameable(stacks) : tokens;
  const tags = placeTags(space, distinct, (text) => (canWrite(text) ? widthOf(text, NAME_SIZE) : undefined));
  const named = tags.map(({ person }) => person);
  const numbered = crowded ? [] : scenery.people.filter((person) => !named.includes(person));

  for (const wash of washes) drawWash(pen, grid, wash);
  for (const mooring of moorings) drawTie(pen, mooring, centreOf(grid, mooring.raft.at), "#7a4f2c");
  for (const pin of low) await drawPin(pen, pin);
  for (const group of groups) drawPlate(pen, grid, group);
  for (const mooring of moorings) await drawRaft(pen, mooring);
  for (const tag of tags) {
    stroke(pen, line(tag, tag.token), INK, 8);
    stroke(pen, line(tag, tag.token), colourOf(tag.person.name), 4);
  }
  drawSignposts(pen, grid, signs);
  for (const token of tokens) await drawToken(pen, token);
  for (const pin of aloft) await drawPin(pen, pin);
  for (const each of stacks) drawCount(pen, each);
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
  const names = numbered.map(({ name, at }, index) => `${index + 1} = ${oneLine(name)} (${at})`);
  return [...names, ...rollCall(stacks, named), ...marksKey(scenery.things, !roomy)];
}
