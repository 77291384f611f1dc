package dev.allot.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PageTest {

    @Test
    void theCursorCarriesTheLastKeyOfAFullPage() {
        Page<String> page = Page.of(List.of("a", "Zoë", "c"), PageRequest.first(2), name -> List.of(7, name));
        PageRequest next = new PageRequest(2, page.next());

        assertThat(page.items()).containsExactly("a", "Zoë");
        assertThat(next.afterNumber(0, 0)).isEqualTo(7);
        assertThat(next.afterText(1, "")).isEqualTo("Zoë");
    }

    @Test
    void theLastPageHasNoCursor() {
        assertThat(Page.of(List.of("a", "b"), PageRequest.first(2), List::of).next())
                .isNull();
    }

    @Test
    void aForeignCursorIsRefused() {
        for (String cursor : List.of("!", "AA", Page.cursor(List.of("text")))) {
            assertThatThrownBy(() -> new PageRequest(1, cursor).afterNumber(0, 0))
                    .hasMessage("invalid-request: after is not a cursor of this collection");
        }
    }
}
