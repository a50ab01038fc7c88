package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import dev.heathold.sim.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotCommandsTest {
    private static final String PYTHON = "python3 scenarios/bots/kiter.py";
    private static final List<String> ROOM = List.of(
            "scenarios/cage.json",
            "--defender",
            "30,9",
            "--defender",
            "30,10",
            "--runs",
            "3",
            "--set",
            "simulation.maxTicks=500");

    @TempDir
    Path folder;

    private static Call simulate(Object... flags) {
        return Call.of(Stream.of(List.of("simulate"), ROOM, List.of(flags))
                .flatMap(List::stream)
                .toArray());
    }

    private Path java(String body) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), """
                import dev.heathold.bots.*;
                import java.util.*;
                public class Mine implements Bot {
                    public List<Order> play(SiegeView view) {
                        %s
                        return List.of();
                    }
                }
                """.formatted(body));
    }

    /** Returns the command for a program that does something at each tick. */
    private String python(String body) throws IOException {
        return "python3 " + Files.writeString(folder.resolve("mine.py"), """
                import json, sys, time
                def say(reply): print(json.dumps(reply), flush=True)
                def ask(**question):
                    say(question)
                    while True:
                        line = json.loads(input())
                        if line["type"] == "answer": return line["value"]
                        assert line["depth"] == 1
                        say({"tick": line["tick"], "orders": []})
                for line in sys.stdin:
                    now = json.loads(line)
                    if now["type"] == "tick":
                        %s
                        say({"tick": now["tick"], "orders": []})
                """.formatted(body));
    }

    private static void assertFails(Call call, String... words) {
        assertThat(call.exit()).isEqualTo(1);
        assertThat(call.out()).isEmpty();
        assertThat(call.err().lines().filter(line -> !line.contains("is sealed")))
                .singleElement(InstanceOfAssertFactories.STRING)
                .startsWith("heathold: ")
                .contains(words);
        assertThat(ProcessHandle.current()
                        .descendants()
                        .filter(child -> child.info().commandLine().orElse("").contains("mine.py")))
                .allSatisfy(child -> assertThat(child.onExit()).succeedsWithin(java.time.Duration.ofSeconds(10)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "shamblers"})
    void theTwoExampleBotsPlayTheSameRuns(String rules) throws IOException {
        Path first = folder.resolve("java.jsonl");
        Path second = folder.resolve("python.jsonl");
        Call java = simulate(
                "--rules",
                rules,
                "--set",
                "simulation.waves.every=15",
                "--bot",
                "scenarios/bots/Kiter.java",
                "--events",
                first,
                "--format",
                "json",
                "--threads",
                1);
        Call python = simulate(
                "--rules",
                rules,
                "--set",
                "simulation.waves.every=15",
                "--bot-command",
                PYTHON,
                "--events",
                second,
                "--format",
                "json",
                "--threads",
                2);
        assertThat(python.out().replace(PYTHON, "Kiter.java")).isEqualTo(java.out());
        assertThat(Files.mismatch(first, second)).isEqualTo(-1);
        assertThat(java.number("totals.0.moves")).isPositive();
        assertThat(java.number("totals.0.illegal")).isZero();
    }

    @Test
    void theEventsAreJsonLinesThatAgreeWithTheTotals() throws IOException {
        Path log = folder.resolve("events.jsonl");
        Call call = simulate("--rules", "horde", "--events", log, "--format", "json");
        List<Json.Members> events = Files.readAllLines(log).stream()
                .map(line -> JsonReader.parse(line).asObject("an event"))
                .toList();
        assertThat(events.stream()
                        .filter(event -> event.text("event").equals("shot") && event.number("defender", -1) == 1))
                .hasSize((int) call.number("totals.1.shots"))
                .isNotEmpty();
        assertThat(events.stream()
                        .filter(event -> event.text("event").equals("end"))
                        .map(event -> event.number("waves", -1)))
                .containsExactly(call.number("runs.0.waves"), call.number("runs.1.waves"), call.number("runs.2.waves"));
        String manual = Files.readString(Path.of("docs/command-line.md"));
        assertThat(Event.class.getClasses())
                .allMatch(kind -> manual.contains(
                        "`" + Character.toLowerCase(kind.getSimpleName().charAt(0))
                                + kind.getSimpleName().substring(1) + "`"));
    }

    @Test
    void theEventsNeverOverwriteAnInputOrTheResult() throws IOException {
        Path bot = java("");
        assertThat(simulate("--bot", bot, "--events", bot).err()).contains("--events", "is the bot");
        assertThat(simulate("--events", folder.resolve("a.json"), "-o", folder.resolve("a.json"))
                        .err())
                .contains("is where the result goes");
        assertThat(simulate("--events", "-").exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            view.zombis();                                                      | Mine.java, line 5: cannot find symbol; symbol: method zombis()
            int x = ;                                                           | Mine.java, line 5: illegal start of expression
            System.exit(0);                                                     | Mine.java, line 5: System.exit would end Heathold
            if (view.tick() == 4) view.mine().get(9);                           | failed at tick 4 of seed 1: it threw java.lang.IndexOutOfBoundsException
            if (view.tick() == 4) view.mine().get(9);                           | in Mine.java, line 5.
            if (view.tick() == 4) play(view);                                   | StackOverflowError, in Mine.java, line 5.
            if (view.tick() == 4) return null;                                  | null in place of a list of orders
            while (view.tick() == 4);                                           | hung at tick 4: it gave no answer in 1 s, in Mine.java, line 5.
            try { Thread.sleep(99_000); } catch (InterruptedException e) {}     | hung at tick 0
            var never = new java.util.concurrent.Semaphore(0); never.acquireUninterruptibly(); | Mine.java hung: it gave no answer in 1 s
            """)
    void aJavaBotThatFailsEndsTheCommandWithOneMessage(String body, String words) throws IOException {
        assertFails(
                simulate("--bot", java(body), "--bot-timeout", words.contains("hung") ? 1 : 60, "--threads", 1), words);
    }

    @Test
    void aFileWithNoBotInItSaysWhatIsMissing() throws IOException {
        assertFails(
                simulate("--bot", Files.writeString(folder.resolve("A.java"), "class A {}")),
                "no class that implements dev.heathold.bots.Bot");
        assertFails(simulate("--bot", folder.resolve("Gone.java")), "there is no such file");
        Path needy = Files.writeString(
                folder.resolve("B.java"), Files.readString(java("")).replace("Bot {", "Bot { Mine(int x) {}"));
        assertFails(simulate("--bot", needy), "Mine needs a constructor with no parameters");
        assertThat(simulate("--bot", "scenarios/bots/kiter.py").err()).contains("--bot-command");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            if now["tick"] == 4: sys.exit("out of ideas")                       | died at tick 4: it ended with exit code 1, after logging "out of ideas"
            if now["tick"] == 4: time.sleep(99)                                 | hung at tick
            print("thinking")                                                   | It wrote "thinking"
            print("x" * 3000000, end="")                                        | talked nonsense at tick 0
            say({"tick": now["tick"], "orders": []})                            | the reply is to tick 0
            say({"tick": 0, "orders": [{"defender": 0, "action": "dance"}]})    | action must be one of stand, move, goTo
            say({"tick": 0, "orders": [{"defender": 0, "action": "move"}]})     | a move has no "direction"
            say({"ask": "future"})                                              | ask must be one of walk
            """)
    void aProgramThatFailsEndsTheCommandWithOneMessage(String body, String words) throws IOException {
        assertFails(
                simulate(
                        "--bot-command",
                        python(body),
                        "--bot-timeout",
                        words.contains("hung") ? 2 : 60,
                        "--threads",
                        2),
                words);
    }

    @Test
    void aProgramMayAskQuestionsAndPlayAhead() throws IOException {
        String body =
                "assert now['tick'] or (ask(ask='walk', **{'from': [30, 9], 'to': [30, 10]}), ask(ask='walk', **{'from': [30, 9], 'to': [0, 0]}),"
                        + " ask(ask='isFree', cell=[30, 9]), ask(ask='playAhead', ticks=7, dice=0)['tick'], len(ask(ask='positions')[0])) == (1, None, False, 7, 2)";
        Call asking = simulate("--bot-command", python(body), "--format", "csv");
        assertThat(asking.out())
                .as(asking.err())
                .isEqualTo(simulate("--format", "csv").out());
    }

    @Test
    void refiningPlaysTheBot() throws IOException {
        assertFails(
                Call.of("team", "scenarios/cage.json", "--size", 2, "--refine", "--bot", java("view.mine().get(9);")),
                "the bot Mine.java failed");
    }

    @Test
    void aTournamentPairsEachWithTheFirstUnderEachRuleSet() throws IOException {
        Object[] call = {
            "tournament",
            "scenarios/cage.json",
            "scenarios/two-corners.json",
            "--rules",
            "horde,shamblers",
            "--size",
            2,
            "--runs",
            3,
            "--tactics",
            "hold,focus," + java(""),
            "--format",
            "json",
            "--threads",
            1
        };
        Call one = Call.of(call);
        call[call.length - 1] = 3;
        assertThat(Call.of(call).out()).isEqualTo(one.out());
        assertThat(one.json("matches").asArray("")).hasSize(12);
        assertThat(one.number("matches.1.gain"))
                .isCloseTo(one.number("matches.1.meanWaves") - one.number("matches.0.meanWaves"), within(1e-9));
        assertThat(one.number("standings.1.ratio"))
                .isCloseTo((one.number("matches.1.ratio") + one.number("matches.4.ratio")) / 2, within(1e-9));
        assertThat(one.json("standings.5.rules").asText("")).isEqualTo("shamblers");
        // The bot plays as hold does, so pairing leaves no luck in its interval.
        assertThat(List.of(one.number("matches.2.gainCi95.0"), one.number("matches.2.gainCi95.1")))
                .containsOnly(0.0);
        assertThat(Call.of("tournament", "scenarios/cage.json", "--tactics", "hold,sqad")
                        .err())
                .contains("Did you mean squad?");
    }

    /** Each piece of code on the page is saved as a reader would, and the commands under it are run. */
    @Test
    void theManualLeadsFromAnEmptyFileToABotThatBeatsHold() throws IOException {
        String page = Files.readString(Path.of("docs/bots.md"));
        List<MatchResult> steps = Pattern.compile("(?s)```java\n(.*?)```\n+```sh\n(.*?)```")
                .matcher(page)
                .results()
                .toList();
        assertThat(steps).isNotEmpty().hasSize(page.split("```java", -1).length - 1);
        Path source = folder.resolve("Mine.java");
        for (MatchResult step : steps) {
            Files.writeString(source, step.group(1));
            for (String command : step.group(2).lines().toList()) {
                String[] words = (command + (command.contains("--runs") ? "" : " --runs 2") + " --quick")
                        .replace("Mine.java", source.toString())
                        .replace("-o ", "-o " + folder + "/")
                        .split(" ", -1);
                Call call = Call.of(Stream.of(words).skip(1).toArray());
                assertThat(call.exit()).as(call.err()).isZero();
            }
        }
        Call last = Call.of(
                "tournament",
                "scenarios/cage.json",
                "--rules",
                "horde",
                "--tactics",
                "hold",
                "--bot",
                source,
                "--runs",
                6,
                "--format",
                "json");
        assertThat(last.number("matches.1.gain")).isPositive();
        assertThat(last.number("matches.1.illegal")).isZero();
    }
}
