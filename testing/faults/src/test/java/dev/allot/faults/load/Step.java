package dev.allot.faults.load;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * One thing that a client asks for.
 *
 * @param target the wallet, list, queue or pool
 * @param other the member, the item, or the wallet that receives a transfer
 * @param code what is redeemed, and otherwise null
 */
public record Step(Kind kind, String target, String other, long amount, String code) {
    public enum Kind {
        CREDIT("wallet.credit", "POST", "/v1/wallets/{wallet}/credits"),
        DEBIT("wallet.debit", "POST", "/v1/wallets/{wallet}/debits"),
        UNLOCK("wallet.unlock", "PUT", "/v1/wallets/{wallet}/unlocks/{item}"),
        TRANSFER("wallet.transfer", "POST", "/v1/transfers"),
        JOIN("waitlist.join", "PUT", "/v1/waitlists/{list}/entries/{member}"),
        JOIN_OR_GO("waitlist.join", "PUT", "/v1/waitlists/{list}/entries/{member}"),
        LEAVE("waitlist.leave", "DELETE", "/v1/waitlists/{list}/entries/{member}"),
        ENTER("matching.enter", "PUT", "/v1/match-queues/{queue}/tickets/{member}"),
        CLAIM("codes.claim", "POST", "/v1/code-pools/{pool}/claims"),
        REDEEM("codes.redeem", "POST", "/v1/code-pools/{pool}/redemptions");

        final String op;
        final String method;
        final String path;

        Kind(String op, String method, String path) {
            this.op = op;
            this.method = method;
            this.path = path;
        }
    }

    public static Step of(Kind kind, String target, String other) {
        return new Step(kind, target, other, 0, null);
    }

    public static Step money(Kind kind, String wallet, String other, long amount) {
        return new Step(kind, wallet, other, amount, null);
    }

    public static Step credit(String wallet, long amount) {
        return money(Kind.CREDIT, wallet, null, amount);
    }

    /** No step has a {@code reference}: only its idempotency key keeps a repeat from acting again. */
    ObjectNode fields() {
        ObjectNode fields = Http.JSON.createObjectNode();
        return switch (kind) {
            case CREDIT, DEBIT -> fields.put("wallet", target).put("amount", amount);
            case UNLOCK -> fields.put("wallet", target).put("item", other).put("price", amount);
            case TRANSFER -> fields.put("from", target).put("to", other).put("amount", amount);
            case JOIN, LEAVE -> fields.put("list", target).put("member", other);
            case JOIN_OR_GO -> fields.put("list", target).put("member", other).put("wait", false);
            case ENTER -> fields.put("queue", target).put("member", other);
            case CLAIM -> fields.put("pool", target).put("member", other);
            case REDEEM -> fields.put("pool", target).put("member", other).put("code", code);
        };
    }
}
