-- The time of the last batch that changed the wallet, in microseconds. A batch that locks the wallet after it has read
-- the clock compares the two, so that entries never go back in time.
ALTER TABLE allot_wallet.wallet ADD COLUMN changed_at bigint;
