package dev.allot.demo;

import dev.allot.client.Reply;
import java.util.random.RandomGenerator;

/** One module's example. */
interface Scene {
    /** Creates and fills what is missing, and leaves what exists as it is. */
    void setUp();

    /** One line for the terminal. */
    String summary();

    /** One thing that someone in the crowd does. Called from several threads. */
    Reply move(RandomGenerator random);
}
