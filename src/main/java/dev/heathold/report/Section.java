package dev.heathold.report;

import dev.heathold.render.LoopMark;
import dev.heathold.render.Plot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One question that a long {@link Result} answers. The editor folds it up to its topic and its verdict. */
public final class Section {
    /** A map as SVG, under its title. It is drawn only for a page. */
    public record MapFigure(String title, Supplier<String> svg) {}

    /** A chart, with a word for it on a button, and its title. */
    public record Chart(String word, String title, Plot plot) {}

    public final String topic;
    public final String verdict;
    public final String question;
    public final String answer;
    public final List<MapFigure> maps = new ArrayList<>();
    public final List<Chart> charts = new ArrayList<>();

    /** What the editor draws on its map while the section is open. */
    public final List<LoopMark> loops = new ArrayList<>();

    public Optional<Table<?>> table = Optional.empty();

    /** How to read its figures. */
    public String note = "";

    /** The key of the layer that goes with it, and the name of the experiment that would act on it; or nothing. */
    public String layer = "";

    public String followUp = "";

    /** The same question's answer for the room before a change. */
    public Optional<Section> before = Optional.empty();

    public Section(String topic, String verdict, String question, String answer) {
        this.topic = topic;
        this.verdict = verdict;
        this.question = question;
        this.answer = answer;
    }

    public Section with(Table<?> rows) {
        table = Optional.of(rows);
        return this;
    }

    public Section withMap(String title, Supplier<String> svg) {
        maps.add(new MapFigure(title, svg));
        return this;
    }

    public Section noting(String howToRead) {
        note = howToRead;
        return this;
    }

    public Section showing(String layerKey) {
        layer = layerKey;
        return this;
    }

    /** Returns whether the answer names a problem. */
    public boolean isAlarming() {
        return table.stream().flatMap(rows -> rows.lines(Table.Reader.CARD)).anyMatch(Table.Line::standsOut);
    }
}
