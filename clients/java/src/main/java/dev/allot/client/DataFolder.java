package dev.allot.client;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The layout of an installation's data folder. */
public record DataFolder(Path root) {
    public DataFolder {
        root = root.toAbsolutePath().normalize();
    }

    public Path adminKey() {
        return root.resolve("admin-key");
    }

    /** The password of the embedded broker's user {@code subscriber}. */
    public Path jmsPassword() {
        return root.resolve("jms-password");
    }

    /** The password with which Allot publishes to the embedded broker. */
    public Path brokerPassword() {
        return root.resolve("broker-password");
    }

    public Path databasePassword() {
        return root.resolve("db-password");
    }

    public List<Path> secrets() {
        return List.of(adminKey(), jmsPassword(), brokerPassword(), databasePassword());
    }

    /** Holds the address of the running Allot, from when it is ready until it stops. */
    public Path url() {
        return root.resolve("url");
    }

    /** Holds the JDBC URL of the embedded PostgreSQL while it runs. */
    public Path databaseUrl() {
        return root.resolve("db-url");
    }

    public Path lock() {
        return root.resolve("lock");
    }

    public Path log() {
        return root.resolve("logs/allot.log");
    }

    public Path postgres() {
        return root.resolve("postgres");
    }

    public Path broker() {
        return root.resolve("broker");
    }

    public Path payara() {
        return root.resolve("payara");
    }

    /** The one line in such a file, unless it is missing or blank. */
    public static Optional<String> read(Path file) {
        try {
            return Optional.of(Files.readString(file).strip()).filter(line -> !line.isEmpty());
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new Failure("Cannot read " + file + ". Run this as the user who owns the data folder.", e);
        }
    }
}
