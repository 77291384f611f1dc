package dev.allot.embedded;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where Allot's own files are, in an unpacked release or in a built checkout.
 *
 * @param server the folder with Payara Micro, its boot commands, its libraries and the resource adapter
 */
public record Installation(Path home, Path server, Path war) {
    /** Looks at the system property {@code allot.home}, or else in and above the working directory. */
    public static Installation find() {
        Path start =
                Path.of(System.getProperty("allot.home", "")).toAbsolutePath().normalize();
        for (Path home = start; home != null; home = home.getParent()) {
            if (Files.exists(home.resolve("server/allot.war"))) {
                return new Installation(home, home.resolve("server"), home.resolve("server/allot.war"));
            }
            if (Files.exists(home.resolve("server-config/micro"))) {
                return new Installation(
                        home,
                        home.resolve("server-config/micro/target/server"),
                        home.resolve("modules/web/target/allot.war"));
            }
        }
        throw new StartFailure("There is no Allot installation in or above " + start + ".");
    }

    /** Payara 7 is the current line, but needs Java 21. */
    public Path payara() {
        return server.resolve(Runtime.version().feature() >= 21 ? "payara-micro-7.jar" : "payara-micro-6.jar");
    }

    public Path resourceAdapter() {
        return server.resolve("artemis-ra.rar");
    }

    public Path preBootCommands() {
        return server.resolve("pre-boot.txt");
    }

    public Path postBootCommands() {
        return server.resolve("post-boot.txt");
    }

    public Path logSettings() {
        return server.resolve("logging.properties");
    }

    /** Registers the listener's add-on, whose classes are among the libraries. */
    public Path addOn() {
        return server.resolve("add-on");
    }

    public Path libraries() {
        return server.resolve("lib");
    }
}
