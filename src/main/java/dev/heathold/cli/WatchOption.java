package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.catalogue.Launch;
import dev.heathold.files.io.SafeText;
import dev.heathold.report.Result;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flag that opens one of a result's sieges in the editor's player. */
final class WatchOption {
    @Option(
            names = "--watch",
            paramLabel = "[WHO:]SEED",
            order = 42,
            description = "Then play the siege of this seed in the editor. WHO is a word of a tournament's row.")
    Optional<String> wanted = Optional.empty();

    int open(Result result, Cli cli) {
        String text = wanted.orElseThrow();
        String who = text.substring(0, Math.max(0, text.lastIndexOf(':')));
        String seed = text.substring(text.lastIndexOf(':') + 1);
        if (!seed.matches("-?\\d{1,18}")) {
            throw new WrongCall(
                    "--watch needs a seed, as in --watch 7 or --watch kite:7, not " + SafeText.quoted(text) + ".");
        }
        List<Result.Match> matches = result.matches.stream()
                .filter(match -> Stream.of(who.split("[ ,]+", -1)).allMatch(match.label()::contains))
                .toList();
        if (matches.size() != 1) {
            throw new WrongCall("--watch must name one of these before its seed: "
                    + result.matches.stream()
                            .map(match -> SafeText.quoted(match.label()))
                            .collect(Collectors.joining("; "))
                    + ".");
        }
        return EditCommand.launch(
                cli,
                new Launch(
                        Optional.empty(), List.of(), Optional.of(matches.get(0).on(Long.parseLong(seed)))));
    }
}
