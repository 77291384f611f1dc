package dev.allot.access;

import dev.allot.access.internal.KeyStore;
import dev.allot.kernel.Database;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import java.util.List;

/** Reads the API keys that are in force. */
@Stateless
@TransactionAttribute(TransactionAttributeType.SUPPORTS)
public class ApiKeys {
    @Inject
    Database database;

    public Page<ApiKey> list(PageRequest page) {
        List<ApiKey> keys = database.read(sql -> KeyStore.list(sql, page.afterText(0, ""), page.fetch()));
        return Page.of(keys, page, key -> List.of(key.id()));
    }
}
