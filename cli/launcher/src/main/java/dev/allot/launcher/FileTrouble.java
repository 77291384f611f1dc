package dev.allot.launcher;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** Words for the file exceptions whose message is only a path. */
final class FileTrouble {
    private FileTrouble() {}

    static String describe(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "This user has no permission for " + failure.getMessage() + ".";
        }
        if (failure instanceof NoSuchFileException) {
            return failure.getMessage() + " does not exist.";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "There is already a file at " + failure.getMessage() + ".";
        }
        return String.valueOf(failure.getMessage());
    }
}
