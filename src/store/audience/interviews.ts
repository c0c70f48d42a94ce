import type { Interview } from "../../generated/prisma/client.js";
import type { Database } from "../database.js";
import { NOBODY } from "../privacy/records.js";

export interface Rate {
  seconds: number;
  perMember: number;
  perGame: number;
}

export type Admission = { id: number } | { limit: "perMember" | "perGame"; until: Date };

export class InterviewStore {
  constructor(private readonly database: Database) {}

  /** Counts and writes under one lock, so questions that arrive together cannot all take the last place. */
  admit(asked: Omit<Interview, "id" | "answer">, rate: Rate): Promise<Admission> {
    const span = rate.seconds * 1000;
    return this.database.$transaction(async (tx): Promise<Admission> => {
      await this.database.dialect.lock(tx, `interviews ${asked.gameId}`);
      const lately = await tx.interview.findMany({
        where: { gameId: asked.gameId, askedAt: { gt: new Date(asked.askedAt.getTime() - span) } },
        orderBy: { askedAt: "desc" },
        select: { userId: true, askedAt: true },
      });
      const counted = { perMember: lately.filter(({ userId }) => userId === asked.userId), perGame: lately };
      for (const limit of ["perMember", "perGame"] as const) {
        const oldest = counted[limit][rate[limit] - 1];
        if (oldest) return { limit, until: new Date(oldest.askedAt.getTime() + span) };
      }
      return tx.interview.create({ data: { ...asked, answer: "" }, select: { id: true } });
    });
  }

  /** Returns false if the question has been erased meanwhile. */
  async answer(id: number, answer: string): Promise<boolean> {
    const where = { id, userId: { not: NOBODY } };
    return (await this.database.interview.updateMany({ where, data: { answer } })).count > 0;
  }

  async withdraw(id: number): Promise<void> {
    await this.database.interview.deleteMany({ where: { id } });
  }

  /** A castaway's latest answers, newest first. */
  async answersOf(gameId: string, actor: string, take: number): Promise<string[]> {
    const where = { gameId, actor, answer: { not: "" } };
    return (await this.database.interview.findMany({ where, orderBy: { id: "desc" }, take })).map((row) => row.answer);
  }

  /** What a game's interviews have used. Calls under way count at their reservation. */
  async spent(gameId: string): Promise<{ calls: number; tokens: number; microDollars: number }> {
    const { _count: calls, _sum: sum } = await this.database.call.aggregate({
      where: { gameId, purpose: "interview" },
      _count: true,
      _sum: { inputTokens: true, outputTokens: true, microDollars: true },
    });
    return { calls, tokens: (sum.inputTokens ?? 0) + (sum.outputTokens ?? 0), microDollars: sum.microDollars ?? 0 };
  }
}
