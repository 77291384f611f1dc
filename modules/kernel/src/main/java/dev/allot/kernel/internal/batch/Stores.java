package dev.allot.kernel.internal.batch;

import dev.allot.kernel.LockTable;
import dev.allot.kernel.Part;
import dev.allot.kernel.Writes;
import dev.allot.kernel.store.Store;
import java.util.List;
import java.util.stream.Stream;

/** The EJBs of the modules that have locked rows. */
public record Stores(List<Store.Registration> all) {
    public static Stores of(Stream<? extends Store<?>> beans) {
        return new Stores(beans.map(Store::register).toList());
    }

    Store<?> of(LockTable<?> table) {
        for (Store.Registration module : all) {
            if (module.table().equals(table)) {
                return module.store();
            }
        }
        throw new IllegalStateException("No Store has the table of " + table.entity());
    }

    void write(Part part, Writes writes) {
        for (Store.Registration module : all) {
            if (module.part().isInstance(part)) {
                module.store().write(part, writes);
                return;
            }
        }
        part.write(writes);
    }
}
