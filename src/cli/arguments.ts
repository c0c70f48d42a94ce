import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function amount(most: number): (text: string) => number {
  return (text) => {
    const digits = text.trim().replace(/^\$/, "");
    if (/^(\d+\.?|\d*\.\d+)$/.test(digits) && Number(digits) <= most) return Number(digits);
    throw new InvalidArgumentError(`Give dollars from 0 to ${most}, such as 2.50.`);
  };
}

/** Commander would take the next option for the name that was left out. */
export function fileName(example: string): (text: string) => string {
  return (text) => {
    if (text.trim() && !text.startsWith("-")) return text;
    throw new InvalidArgumentError(`Give a file name, such as ${example}.`);
  };
}

/** For an option that can be given several times. */
export function each<T>(read: (text: string) => T): (text: string, all?: T[]) => T[] {
  return (text, all = []) => [...all, read(text)];
}
