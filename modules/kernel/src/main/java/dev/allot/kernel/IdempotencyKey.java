package dev.allot.kernel;

import java.nio.ByteBuffer;
import java.util.UUID;

/**
 * Identifies a request that must take effect once. Both parts are hashes, so that rows are small and of one size.
 *
 * @param id of the caller's name and the key that it chose
 * @param fingerprint of the method, path and body
 */
public record IdempotencyKey(UUID id, long fingerprint) {

    public static IdempotencyKey of(String scope, String key, byte[] requestDigest) {
        ByteBuffer hash = ByteBuffer.wrap(Sha256.of(scope + '\n' + key));
        return new IdempotencyKey(
                new UUID(hash.getLong(), hash.getLong()),
                ByteBuffer.wrap(requestDigest).getLong());
    }

    /** The key of one step of a bulk call. Neighbouring ids keep the call's rows on one page of the index. */
    public IdempotencyKey step(int index) {
        return new IdempotencyKey(
                new UUID(id.getMostSignificantBits(), id.getLeastSignificantBits() + 1 + index), fingerprint);
    }
}
