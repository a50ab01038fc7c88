package dev.heathold.editor.state;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SystemKeysTest {
    @Test
    void aMacIsToldOfItsOwnKey() {
        assertThat(SystemKeys.in("Ctrl+click asks why.", "Mac OS X")).isEqualTo("Cmd+click asks why.");
        assertThat(SystemKeys.in("Ctrl+click asks why.", "Linux")).isEqualTo("Ctrl+click asks why.");
    }
}
