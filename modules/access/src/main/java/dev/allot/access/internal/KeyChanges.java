package dev.allot.access.internal;

import dev.allot.access.ApiKey;
import dev.allot.access.Role;
import dev.allot.kernel.Batch;
import dev.allot.kernel.Columns;
import dev.allot.kernel.Part;
import dev.allot.kernel.Sha256;
import dev.allot.kernel.Writes;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/** The keys that a batch makes and revokes. */
public final class KeyChanges implements Part {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int KEY_BYTES = 32;

    private final Batch batch;
    private final List<ApiKey> created = new ArrayList<>();
    private final List<UUID> revoked = new ArrayList<>();

    private KeyChanges(Batch batch) {
        this.batch = batch;
    }

    public static KeyChanges of(Batch batch) {
        return batch.part(KeyChanges.class, KeyChanges::new);
    }

    public ApiKey create(String name, Role role) {
        byte[] secret = new byte[KEY_BYTES];
        RANDOM.nextBytes(secret);
        String key = "allot_" + Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        ApiKey made = new ApiKey(batch.newId().toString(), name, role, batch.now(), key);
        created.add(made);
        return made;
    }

    public void revoke(UUID id) {
        revoked.add(id);
        batch.afterCommit(KnownKeys::forgetAll);
    }

    @Override
    public void write(Writes writes) {
        Columns<ApiKey> keys = Columns.of(created)
                .text(ApiKey::id)
                .text(ApiKey::name)
                .text(ApiKey::role)
                .text(ApiKey::createdAt)
                .bytes(key -> Sha256.of(Objects.requireNonNull(key.key())));
        writes.addRows(KeyStore.INSERT, keys);
        writes.addRows(KeyStore.REVOKE, Columns.of(revoked).text(id -> id), batch.now());
    }
}
