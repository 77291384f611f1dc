package dev.allot.codes;

/** The answer to a claim. */
public record Claimed(String code, String member) {
    /** Leaves the code out, so that it cannot reach a log. */
    @Override
    public String toString() {
        return "Claimed[member=" + member + "]";
    }
}
