package dev.heathold.analysis.experiment;

import dev.heathold.report.Format;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the front ends know of an {@link Experiment} before it runs. Each method sets something, and returns the declaration. */
public final class Declaration {
    /** How many rooms it takes. */
    public enum Rooms {
        ONE,
        /** One, or one before and after a change. In the editor, the first is the pinned one. */
        PAIR,
        SEVERAL
    }

    /** Where the editor offers it. */
    public enum Page {
        /** It is only ever exported. */
        NONE,
        /** Among the few that a designer needs to review a level and to improve it. */
        REVIEW,
        RESEARCH
    }

    /** What else it takes from a front end. */
    public enum Trait {
        PLAYS_A_BOT,
        /** It takes several bots, and its rooms under several rule sets. */
        COMPARES_PLAYERS,
        /** Any of its sieges can be watched. */
        REPLAYS,
        READS_PLUGINS
    }

    public final String title;
    public final String description;
    public List<Parameter<?>> parameters = List.of();
    public List<String> examples = List.of();

    /** The first is the default. Every result has these five. */
    public List<Format> formats = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.HTML);

    public Rooms rooms = Rooms.ONE;
    public Set<Trait> traits = Set.of();
    public Page page = Page.RESEARCH;

    /** What its button and its menu item say. */
    public String action;

    /** What the editor's button always tells it. */
    public Map<Parameter<?>, List<String>> presets = Map.of();

    /**
     * Starts one.
     *
     * @param title a word or two, for its card
     * @param description a sentence, for its help and its tool tip
     */
    public Declaration(String title, String description) {
        this.title = title;
        this.description = description;
        action = title;
    }

    /** Adds parameters, in the order in which its help lists them. */
    public Declaration taking(Parameter<?>... more) {
        parameters = Stream.concat(parameters.stream(), Stream.of(more)).toList();
        return this;
    }

    /** Adds those that say which team is meant, how to place it, and how often to besiege it. */
    public Declaration besiegingATeam(Parameter<Integer> runs) {
        return taking(Parameters.SIZE, Parameters.QUICK_TEAM, Parameters.REFINE, runs, Parameters.SEED);
    }

    public Declaration of(Rooms count) {
        rooms = count;
        return this;
    }

    public Declaration that(Trait... some) {
        traits = Set.of(some);
        return this;
    }

    /** Takes each call without the program's name and the command's. */
    public Declaration asIn(String... calls) {
        examples = List.of(calls);
        return this;
    }

    public Declaration alsoWriting(Format... more) {
        formats = Stream.concat(formats.stream(), Stream.of(more)).toList();
        return this;
    }

    public Declaration byDefaultWriting(Format first) {
        formats = Stream.concat(Stream.of(first), formats.stream()).distinct().toList();
        return this;
    }

    public Declaration on(Page where, String words) {
        page = where;
        action = words;
        return this;
    }

    public Declaration presetTo(Parameter<?> parameter, String word) {
        presets = Map.of(parameter, List.of(word));
        return this;
    }
}
