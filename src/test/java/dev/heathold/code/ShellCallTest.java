package dev.heathold.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ShellCallTest {
    @Test
    void cmdGetsAPairOfQuotesToStripRoundACommandsOwn() {
        assertThat(Program.shellCall("\"C:\\My Python\\python\" \"my bot.py\"", "Windows 11"))
                .endsWith("/s", "/c", "\"\"C:\\My Python\\python\" \"my bot.py\"\"");
    }
}
