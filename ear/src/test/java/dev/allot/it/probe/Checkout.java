package dev.allot.it.probe;

import dev.allot.kernel.Database;
import dev.allot.wallet.Credit;
import dev.allot.wallet.Wallets;
import jakarta.annotation.Resource;
import jakarta.ejb.SessionContext;
import jakarta.ejb.Stateless;
import jakarta.inject.Inject;

/** Stands for an application's own EJB, which writes a row of its own and runs a command in the same transaction. */
@Stateless
public class Checkout {
    @Inject
    Wallets wallets;

    @Inject
    Database database;

    @Resource
    SessionContext context;

    /** Returns the balance as this transaction sees it. */
    public long order(String wallet, boolean keep) {
        database.read(sql -> sql.update("INSERT INTO public.shop_order VALUES (?)", wallet));
        wallets.run(new Credit(wallet, 5, null, null, null)).orThrow();
        long balance = wallets.get(wallet).balance();
        if (!keep) {
            context.setRollbackOnly();
        }
        return balance;
    }
}
