package dev.heathold.analysis;

import dev.heathold.bots.NamedBot;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tactic or a bot in a {@link Tournament}. A defender with a route, or with a tactic of its own or of its role's, keeps that. */
public final class Contestant {
    private final String name;
    private final Tactic tactic;
    private final @Nullable NamedBot bot;

    private Contestant(String name, Tactic tactic, @Nullable NamedBot bot) {
        this.name = name;
        this.tactic = tactic;
        this.bot = bot;
    }

    /** Returns a built-in tactic, under its key. */
    public static Contestant of(Tactic tactic) {
        return new Contestant(tactic.key(), tactic, null);
    }

    /** Returns a bot of your own. */
    public static Contestant of(NamedBot bot) {
        return new Contestant(bot.name(), Tactic.HOLD, bot);
    }

    /** Returns what results call it. */
    public String name() {
        return name;
    }

    /** Returns a room as this one plays it. With its {@link #bot}, a {@link dev.heathold.sim.Siege} repeats any of its runs. */
    public Scenario playing(Scenario room) {
        return room.with(Settings.TACTIC, tactic);
    }

    /** Returns its bot, unless it is a built-in tactic. */
    public Optional<NamedBot> bot() {
        return Optional.ofNullable(bot);
    }

    Batch play(Scenario room, Sampling sampling, Workers workers) {
        return Batch.play(playing(room), bot, sampling.seed(), sampling.runs(), workers);
    }

    @Override
    public String toString() {
        return name;
    }
}
