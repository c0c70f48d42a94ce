-- CreateEnum
CREATE TYPE "FixtureKind" AS ENUM ('board', 'log', 'backstage');

-- CreateEnum
CREATE TYPE "Platform" AS ENUM ('discord', 'terminal');

-- CreateEnum
CREATE TYPE "GameStatus" AS ENUM ('running', 'paused', 'ended');

-- CreateEnum
CREATE TYPE "PauseKind" AS ENUM ('host', 'quietHours', 'idle', 'callLimit', 'tokenLimit', 'gameBudget', 'serverBudget', 'dailyBudget', 'modelSetup', 'modelOutage', 'channel', 'bug');

-- CreateEnum
CREATE TYPE "TradeStatus" AS ENUM ('settled', 'void');

-- CreateEnum
CREATE TYPE "PromiseStatus" AS ENUM ('open', 'kept', 'broken', 'void');

-- CreateEnum
CREATE TYPE "MemoryKind" AS ENUM ('digest', 'event', 'reflection', 'legacy');

-- CreateEnum
CREATE TYPE "CallOutcome" AS ENUM ('open', 'whole', 'cutOff', 'refused', 'timeout', 'error');

-- CreateTable
CREATE TABLE "Fixture" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "kind" "FixtureKind" NOT NULL,
    "externalId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Fixture_pkey" PRIMARY KEY ("gameId","kind")
);

-- CreateTable
CREATE TABLE "Bookmark" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "lastMessage" TEXT COLLATE "C",
    "boardAfter" TEXT COLLATE "C",
    "boardOwed" INTEGER,

    CONSTRAINT "Bookmark_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "messageId" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "placeId" TEXT COLLATE "C" NOT NULL,
    "sentAfter" TEXT COLLATE "C",
    "lookAt" TIMESTAMP(3),
    "looks" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("messageId")
);

-- CreateTable
CREATE TABLE "HostAct" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "turn" INTEGER NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "deed" TEXT COLLATE "C" NOT NULL,
    "step" INTEGER,

    CONSTRAINT "HostAct_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Insider" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Insider_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Server" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "hostRoleId" TEXT COLLATE "C",
    "timeZone" TEXT COLLATE "C" NOT NULL DEFAULT 'UTC',

    CONSTRAINT "Server_pkey" PRIMARY KEY ("serverId")
);

-- CreateTable
CREATE TABLE "CastMember" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "worldId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "added" INTEGER,
    "removed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "CastMember_pkey" PRIMARY KEY ("serverId","worldId","name")
);

-- CreateTable
CREATE TABLE "CastText" (
    "id" SERIAL NOT NULL,
    "serverId" TEXT COLLATE "C" NOT NULL,
    "worldId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "part" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "inUse" BOOLEAN NOT NULL DEFAULT true,
    "replacedIn" JSON,

    CONSTRAINT "CastText_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Schedule" (
    "channelId" TEXT COLLATE "C" NOT NULL,
    "serverId" TEXT COLLATE "C" NOT NULL,
    "platform" "Platform" NOT NULL DEFAULT 'discord',
    "userId" TEXT COLLATE "C" NOT NULL,
    "gamesCron" TEXT COLLATE "C",
    "gameOptions" JSON,
    "nextGameAt" TIMESTAMP(3),
    "lastTry" TEXT COLLATE "C",
    "lastTryAt" TIMESTAMP(3),
    "quietFrom" INTEGER,
    "quietTo" INTEGER,
    "quietUntil" TIMESTAMP(3),
    "recapAt" INTEGER,
    "nextRecapAt" TIMESTAMP(3),
    "recapGameId" TEXT COLLATE "C",
    "recapEvent" INTEGER NOT NULL DEFAULT -1,
    "idleSeconds" INTEGER,
    "lastSeenAt" TIMESTAMP(3),

    CONSTRAINT "Schedule_pkey" PRIMARY KEY ("channelId")
);

-- CreateTable
CREATE TABLE "Installation" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "botId" TEXT COLLATE "C" NOT NULL,
    "removedAt" TIMESTAMP(3),

    CONSTRAINT "Installation_pkey" PRIMARY KEY ("serverId")
);

-- CreateTable
CREATE TABLE "WordFilter" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "builtIn" BOOLEAN NOT NULL DEFAULT true,
    "words" JSON NOT NULL,

    CONSTRAINT "WordFilter_pkey" PRIMARY KEY ("serverId")
);

-- CreateTable
CREATE TABLE "PendingErasure" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "PendingErasure_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Trace" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "channelId" TEXT COLLATE "C" NOT NULL,
    "path" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Trace_pkey" PRIMARY KEY ("channelId","path")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "serverId" TEXT COLLATE "C" NOT NULL,
    "until" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("serverId")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT COLLATE "C" NOT NULL,
    "platform" "Platform" NOT NULL,
    "serverId" TEXT COLLATE "C" NOT NULL,
    "channelId" TEXT COLLATE "C" NOT NULL,
    "liveChannel" TEXT COLLATE "C",
    "hostId" TEXT COLLATE "C" NOT NULL,
    "world" JSON NOT NULL,
    "worldId" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "seed" INTEGER NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "state" JSON NOT NULL,
    "version" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "outcome" TEXT COLLATE "C",
    "status" "GameStatus" NOT NULL,
    "pauseKind" "PauseKind",
    "pauseReason" TEXT COLLATE "C",
    "sealed" BOOLEAN NOT NULL DEFAULT false,
    "sealedStart" BOOLEAN NOT NULL DEFAULT false,
    "secretsShown" BOOLEAN NOT NULL DEFAULT false,
    "lateBackstage" BOOLEAN NOT NULL DEFAULT false,
    "paceSeconds" INTEGER NOT NULL,
    "deadlineSeconds" INTEGER NOT NULL,
    "turnOpenedAt" TIMESTAMP(3) NOT NULL,
    "nextTurnAt" TIMESTAMP(3) NOT NULL,
    "silentTurns" INTEGER NOT NULL DEFAULT 0,
    "modelCalls" INTEGER NOT NULL DEFAULT 0,
    "inputTokens" INTEGER NOT NULL DEFAULT 0,
    "outputTokens" INTEGER NOT NULL DEFAULT 0,
    "microDollars" INTEGER NOT NULL DEFAULT 0,
    "unpricedCalls" INTEGER NOT NULL DEFAULT 0,
    "refusedCall" JSON,
    "hostBudget" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Character" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "person" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "model" TEXT COLLATE "C",
    "userId" TEXT COLLATE "C",
    "missedTurns" INTEGER NOT NULL DEFAULT 0,
    "muted" BOOLEAN NOT NULL DEFAULT false,
    "status" TEXT COLLATE "C" NOT NULL DEFAULT 'active',
    "score" INTEGER NOT NULL DEFAULT 0,
    "standing" INTEGER NOT NULL DEFAULT 0,
    "earned" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Character_pkey" PRIMARY KEY ("gameId","actor")
);

-- CreateTable
CREATE TABLE "Player" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "ranked" BOOLEAN NOT NULL DEFAULT true,
    "remind" BOOLEAN NOT NULL DEFAULT false,
    "kicked" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Step" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "version" INTEGER NOT NULL,
    "input" JSON NOT NULL,

    CONSTRAINT "Step_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "Decision" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "turn" INTEGER NOT NULL,
    "phase" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "source" TEXT COLLATE "C" NOT NULL,
    "decision" JSON NOT NULL,
    "model" TEXT COLLATE "C",
    "repeated" TEXT COLLATE "C",
    "trouble" JSON,
    "ready" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("gameId","turn","phase","actor")
);

-- CreateTable
CREATE TABLE "Event" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C",
    "data" JSON NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Post" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "content" JSON NOT NULL,
    "held" BOOLEAN NOT NULL DEFAULT false,
    "sentAfter" TEXT COLLATE "C",

    CONSTRAINT "Post_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alliance" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "foundedTurn" INTEGER NOT NULL,
    "endedTurn" INTEGER,

    CONSTRAINT "Alliance_pkey" PRIMARY KEY ("gameId","number")
);

-- CreateTable
CREATE TABLE "Membership" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "allianceNumber" INTEGER NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "joinedTurn" INTEGER NOT NULL,
    "leftTurn" INTEGER,
    "leftBecause" TEXT COLLATE "C",
    "expelledBy" JSON,
    "seat" INTEGER,
    "goods" INTEGER NOT NULL DEFAULT 0,
    "work" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Trade" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "makerActor" TEXT COLLATE "C" NOT NULL,
    "takerActor" TEXT COLLATE "C" NOT NULL,
    "gave" JSON NOT NULL,
    "got" JSON NOT NULL,
    "pledges" JSON,
    "gift" BOOLEAN NOT NULL,
    "counters" INTEGER NOT NULL,
    "status" "TradeStatus" NOT NULL,
    "shortActor" TEXT COLLATE "C",
    "secret" BOOLEAN NOT NULL,

    CONSTRAINT "Trade_pkey" PRIMARY KEY ("gameId","eventNumber")
);

-- CreateTable
CREATE TABLE "Promise" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "promiserActor" TEXT COLLATE "C" NOT NULL,
    "promiseeActor" TEXT COLLATE "C" NOT NULL,
    "terms" JSON NOT NULL,
    "deadline" INTEGER NOT NULL,
    "status" "PromiseStatus" NOT NULL DEFAULT 'open',
    "settledTurn" INTEGER,
    "stake" JSON NOT NULL,
    "holderActor" TEXT COLLATE "C",
    "absconded" JSON NOT NULL,
    "inherited" BOOLEAN NOT NULL,
    "secret" BOOLEAN NOT NULL,

    CONSTRAINT "Promise_pkey" PRIMARY KEY ("gameId","eventNumber")
);

-- CreateTable
CREATE TABLE "Claim" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "speakerActor" TEXT COLLATE "C",
    "fact" JSON NOT NULL,
    "subjectActor" TEXT COLLATE "C",
    "namedTeller" TEXT COLLATE "C",
    "sourceNumber" INTEGER,
    "verdict" TEXT COLLATE "C",
    "truthful" BOOLEAN,
    "deceit" BOOLEAN NOT NULL DEFAULT false,
    "exposedTurn" INTEGER,
    "secret" BOOLEAN NOT NULL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("gameId","eventNumber")
);

-- CreateTable
CREATE TABLE "Listener" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "claimNumber" INTEGER NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Listener_pkey" PRIMARY KEY ("gameId","claimNumber","actor")
);

-- CreateTable
CREATE TABLE "Reputation" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "change" INTEGER NOT NULL,
    "deed" TEXT COLLATE "C" NOT NULL,
    "others" JSON NOT NULL,
    "earlier" BOOLEAN NOT NULL DEFAULT false,
    "causeNumber" INTEGER,
    "secret" BOOLEAN NOT NULL,

    CONSTRAINT "Reputation_pkey" PRIMARY KEY ("gameId","eventNumber")
);

-- CreateTable
CREATE TABLE "Opinion" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "eventNumber" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "holderActor" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "change" INTEGER NOT NULL,
    "deed" TEXT COLLATE "C" NOT NULL,
    "others" JSON NOT NULL,
    "via" TEXT COLLATE "C",
    "earlier" BOOLEAN NOT NULL,
    "causeNumber" INTEGER,

    CONSTRAINT "Opinion_pkey" PRIMARY KEY ("gameId","eventNumber","holderActor")
);

-- CreateTable
CREATE TABLE "Season" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "waiting" JSON NOT NULL,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Memory" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "kind" "MemoryKind" NOT NULL,
    "number" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "visibleFrom" INTEGER NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "weight" DOUBLE PRECISION NOT NULL,
    "about" JSON NOT NULL,
    "vector" BYTEA,
    "vectorModel" TEXT COLLATE "C",

    CONSTRAINT "Memory_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Call" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C",
    "turn" INTEGER NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "purpose" TEXT COLLATE "C" NOT NULL,
    "model" TEXT COLLATE "C" NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "cachedTokens" INTEGER NOT NULL DEFAULT 0,
    "outputTokens" INTEGER NOT NULL,
    "microDollars" INTEGER NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "milliseconds" INTEGER,
    "outcome" "CallOutcome" NOT NULL DEFAULT 'open',
    "estimated" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Call_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DailySpend" (
    "day" TEXT COLLATE "C" NOT NULL,
    "serverId" TEXT COLLATE "C" NOT NULL,
    "microDollars" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "DailySpend_pkey" PRIMARY KEY ("day","serverId")
);

-- CreateTable
CREATE TABLE "Prediction" (
    "gameId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "userName" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "turn" INTEGER NOT NULL,

    CONSTRAINT "Prediction_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "Poll" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "choices" JSON NOT NULL,
    "closesTurn" INTEGER NOT NULL,
    "countedAt" INTEGER,
    "winner" TEXT COLLATE "C",
    "pending" BOOLEAN NOT NULL DEFAULT false,
    "votesFor" INTEGER NOT NULL DEFAULT 0,
    "votesCast" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Poll_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Ballot" (
    "pollId" INTEGER NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "choice" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Ballot_pkey" PRIMARY KEY ("pollId","userId")
);

-- CreateTable
CREATE TABLE "Interview" (
    "id" SERIAL NOT NULL,
    "gameId" TEXT COLLATE "C" NOT NULL,
    "turn" INTEGER NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "actor" TEXT COLLATE "C" NOT NULL,
    "question" TEXT COLLATE "C" NOT NULL,
    "answer" TEXT COLLATE "C" NOT NULL,
    "askedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Interview_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT COLLATE "C" NOT NULL,
    "poolId" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "seenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Receipt_placeId_idx" ON "Receipt"("placeId");

-- CreateIndex
CREATE INDEX "Receipt_lookAt_idx" ON "Receipt"("lookAt");

-- CreateIndex
CREATE INDEX "HostAct_gameId_id_idx" ON "HostAct"("gameId", "id");

-- CreateIndex
CREATE INDEX "CastText_serverId_worldId_idx" ON "CastText"("serverId", "worldId");

-- CreateIndex
CREATE UNIQUE INDEX "Game_liveChannel_key" ON "Game"("liveChannel");

-- CreateIndex
CREATE INDEX "Game_serverId_createdAt_idx" ON "Game"("serverId", "createdAt");

-- CreateIndex
CREATE INDEX "Game_platform_status_nextTurnAt_idx" ON "Game"("platform", "status", "nextTurnAt");

-- CreateIndex
CREATE INDEX "Game_channelId_createdAt_idx" ON "Game"("channelId", "createdAt");

-- CreateIndex
CREATE INDEX "Character_person_idx" ON "Character"("person");

-- CreateIndex
CREATE INDEX "Event_gameId_turn_idx" ON "Event"("gameId", "turn");

-- CreateIndex
CREATE INDEX "Post_gameId_id_idx" ON "Post"("gameId", "id");

-- CreateIndex
CREATE INDEX "Membership_gameId_allianceNumber_idx" ON "Membership"("gameId", "allianceNumber");

-- CreateIndex
CREATE INDEX "Opinion_gameId_actor_holderActor_idx" ON "Opinion"("gameId", "actor", "holderActor");

-- CreateIndex
CREATE UNIQUE INDEX "Memory_gameId_actor_kind_number_key" ON "Memory"("gameId", "actor", "kind", "number");

-- CreateIndex
CREATE INDEX "Call_gameId_model_idx" ON "Call"("gameId", "model");

-- CreateIndex
CREATE INDEX "Poll_gameId_id_idx" ON "Poll"("gameId", "id");

-- CreateIndex
CREATE INDEX "Interview_gameId_askedAt_idx" ON "Interview"("gameId", "askedAt");

-- AddForeignKey
ALTER TABLE "Fixture" ADD CONSTRAINT "Fixture_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Bookmark" ADD CONSTRAINT "Bookmark_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HostAct" ADD CONSTRAINT "HostAct_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Insider" ADD CONSTRAINT "Insider_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Character" ADD CONSTRAINT "Character_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Step" ADD CONSTRAINT "Step_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Post" ADD CONSTRAINT "Post_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alliance" ADD CONSTRAINT "Alliance_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_gameId_allianceNumber_fkey" FOREIGN KEY ("gameId", "allianceNumber") REFERENCES "Alliance"("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_gameId_makerActor_fkey" FOREIGN KEY ("gameId", "makerActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_gameId_takerActor_fkey" FOREIGN KEY ("gameId", "takerActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Promise" ADD CONSTRAINT "Promise_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Promise" ADD CONSTRAINT "Promise_gameId_promiserActor_fkey" FOREIGN KEY ("gameId", "promiserActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Promise" ADD CONSTRAINT "Promise_gameId_promiseeActor_fkey" FOREIGN KEY ("gameId", "promiseeActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Promise" ADD CONSTRAINT "Promise_gameId_holderActor_fkey" FOREIGN KEY ("gameId", "holderActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_gameId_speakerActor_fkey" FOREIGN KEY ("gameId", "speakerActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_gameId_subjectActor_fkey" FOREIGN KEY ("gameId", "subjectActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_gameId_sourceNumber_fkey" FOREIGN KEY ("gameId", "sourceNumber") REFERENCES "Claim"("gameId", "eventNumber") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Listener" ADD CONSTRAINT "Listener_gameId_claimNumber_fkey" FOREIGN KEY ("gameId", "claimNumber") REFERENCES "Claim"("gameId", "eventNumber") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Listener" ADD CONSTRAINT "Listener_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reputation" ADD CONSTRAINT "Reputation_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reputation" ADD CONSTRAINT "Reputation_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reputation" ADD CONSTRAINT "Reputation_gameId_causeNumber_fkey" FOREIGN KEY ("gameId", "causeNumber") REFERENCES "Event"("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Opinion" ADD CONSTRAINT "Opinion_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Opinion" ADD CONSTRAINT "Opinion_gameId_holderActor_fkey" FOREIGN KEY ("gameId", "holderActor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Opinion" ADD CONSTRAINT "Opinion_gameId_actor_fkey" FOREIGN KEY ("gameId", "actor") REFERENCES "Character"("gameId", "actor") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Opinion" ADD CONSTRAINT "Opinion_gameId_causeNumber_fkey" FOREIGN KEY ("gameId", "causeNumber") REFERENCES "Event"("gameId", "number") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Season" ADD CONSTRAINT "Season_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Call" ADD CONSTRAINT "Call_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Prediction" ADD CONSTRAINT "Prediction_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Poll" ADD CONSTRAINT "Poll_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Ballot" ADD CONSTRAINT "Ballot_pollId_fkey" FOREIGN KEY ("pollId") REFERENCES "Poll"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Interview" ADD CONSTRAINT "Interview_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;
