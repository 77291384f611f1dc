package dev.allot.kernel;

/** The CDI event that says the schema is migrated. Modules observe it to start their {@link Background} work. */
public record Started() {}
