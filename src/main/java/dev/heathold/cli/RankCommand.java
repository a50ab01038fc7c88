package dev.heathold.cli;

import dev.heathold.format.Content;
import dev.heathold.format.export.Format;
import dev.heathold.format.export.RankReport;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "rank",
        description = {"List the best positions to hold.", "Formats: table, csv, json, png."},
        footer = {
            "  heathold rank scenarios/two-entrances.json",
            "  heathold rank room.json --model openness --top 5 -o positions.csv"
        })
final class RankCommand extends RoomCommand {
    @Option(names = "--top", paramLabel = "N", order = 2, description = "How many to list; by default, 10.")
    Optional<Integer> top = Optional.empty();

    @Option(names = "--all", order = 3, description = "List every candidate, with no regard to spacing.")
    boolean all;

    @Mixin
    ModelOption model = new ModelOption();

    @Mixin
    ColourOptions colours = new ColourOptions();

    @Override
    List<Format> formats() {
        return RankReport.FORMATS;
    }

    @Override
    Content result(Format format) {
        if (all && top.isPresent()) {
            throw new WrongCall("--all and --top don't go together. Give one.");
        }
        int limit = Arguments.inRange("--top", top.orElse(RankReport.DEFAULT_TOP), 1, Integer.MAX_VALUE);
        Scenario scenario = model.applyTo(openWithEntrances());
        Scores scores = Scores.of(scenario, cli.workers());
        List<Position> positions = all ? scores.ranking(Integer.MAX_VALUE, 0) : scores.ranking(limit);
        int sealed = scores.candidates().sealedCount();
        if (sealed > 0) {
            cli.terminal.say("Left out " + Figures.count(sealed, "sealed cell") + " that no entrance reaches.");
        }
        if (positions.isEmpty()) {
            cli.terminal.say("There is no position to rank: no entrance reaches a free cell in the area to hold.");
        }
        return new RankReport(scores, positions, colours.logHeat()).as(format);
    }
}
