/** The routes of wallets, transactions and holds. */
@NullMarked
package dev.allot.web.wallet;

import org.jspecify.annotations.NullMarked;
