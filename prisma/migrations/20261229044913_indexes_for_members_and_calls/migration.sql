-- CreateIndex
CREATE INDEX "Ballot_userId_idx" ON "Ballot"("userId");

-- CreateIndex
CREATE INDEX "Call_outcome_startedAt_idx" ON "Call"("outcome", "startedAt");

-- CreateIndex
CREATE INDEX "Character_userId_idx" ON "Character"("userId");

-- CreateIndex
CREATE INDEX "HostAct_userId_idx" ON "HostAct"("userId");

-- CreateIndex
CREATE INDEX "Insider_userId_idx" ON "Insider"("userId");

-- CreateIndex
CREATE INDEX "Interview_userId_idx" ON "Interview"("userId");

-- CreateIndex
CREATE INDEX "Player_userId_idx" ON "Player"("userId");

-- CreateIndex
CREATE INDEX "Prediction_userId_idx" ON "Prediction"("userId");
