package dev.allot.wallet;

/**
 * The answer to a credit, debit, transfer or refund.
 *
 * @param id the transaction's
 * @param amount always positive
 * @param balance just after the transaction
 */
public record Receipt(String id, long amount, long balance) {}
