import { clamp, difference, median, sum, uniq } from "es-toolkit";
import MiniSearch from "minisearch";

const words = new Intl.Segmenter(undefined, { granularity: "word" });
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** Cutting words short stands in for stemming, and needs to know no language. */
const STEM_LENGTH = 5;

/** With few memories, a word's rarity among them says little. The first two lines are what all narration is made of. */
const EMPTY_WORDS = new Set(
  `a an the and or but if so of to in on at by for from with as is are was were be been it its this that there they
  them he she his her turn says i me my we us our you your s t d m ll re ve do does did have has had will would can
  not no what who how all any some now then than just up out one about
  el la los las un una de del que y en es por con para se lo mi tu te yo al
  的 了 我 你 他 她 是 在 有 和 就 都 也 不 这 那 吗 吧 啊 我们 你们 我的 你的 把 要`.split(/\s+/),
);

const TEXTS_KEPT = 5000;
const recentlySplit = new Map<string, string[]>();

/** A text's words in any script, without case or accents. Every hearer asks for the same, and Chinese is slow to split. */
export function wordsOf(text: string): readonly string[] {
  const split = recentlySplit.get(text) ?? splitWords(text);
  if (recentlySplit.size >= TEXTS_KEPT) recentlySplit.clear();
  recentlySplit.set(text, split);
  return split;
}

function splitWords(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, "")
    .normalize()
    .toLowerCase();
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).flatMap((run) =>
    UNSPACED.test(run) ? [...words.segment(run)].map(({ segment }) => segment) : run,
  );
}

function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !EMPTY_WORDS.has(word) && !/^\d+$/.test(word))
    .map((word) => word.replace(/(?<=...)s$/, "").slice(0, STEM_LENGTH));
}

/** About what one common word scores. It keeps the best of some poor matches from counting as a good one. */
const MODEST_SCORE = 1.5;

/** How well each text answers the cue, from 0 to 1, by a full-text index. No word of `commonplace` counts. */
export function relevanceByWords(cue: string, texts: string[], commonplace = ""): number[] {
  if (texts.length === 0) return [];
  const index = new MiniSearch({ fields: ["text"], tokenize: termsOf });
  index.addAll(texts.map((text, id) => ({ id, text })));
  const found = index.search(cue, { tokenize: (text) => difference(uniq(termsOf(text)), termsOf(commonplace)) });
  const scores = new Map(found.map(({ id, score }) => [id, score]));
  const all = texts.map((_, id) => scores.get(id) ?? 0);
  // What every memory has in common with the cue singles none out.
  const usual = median(all);
  return all.map((score) => Math.max(0, score - usual) / (Math.max(...all) + MODEST_SCORE));
}

type Vector = ArrayLike<number>;

function cosine(a: Vector, b: Vector): number {
  const dot = (x: Vector, y: Vector): number => sum(Array.from(x, (value, at) => value * (y[at] ?? 0)));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** A text this much of the way from a usual likeness to a perfect one is fully relevant. */
const FULL_LIKENESS = 0.35;

/** The same by embeddings. Each model has its own scale, so likeness is measured from that of the usual text. */
export function relevanceByVectors(cue: Vector, vectors: Vector[]): number[] {
  const likenesses = vectors.map((vector) => cosine(cue, vector));
  const usual = median(likenesses);
  return likenesses.map((likeness) => clamp((likeness - usual) / (1 - usual) / FULL_LIKENESS || 0, 0, 1));
}
