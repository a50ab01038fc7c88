package dev.heathold.learning;

import dev.heathold.bots.Bot;
import dev.heathold.bots.NamedBot;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.code.agents.Agents;
import dev.heathold.files.scenario.Episode;
import dev.heathold.grid.Workers;
import dev.heathold.report.Result;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Siege;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Repeats the actions of a saved episode. */
public final class EpisodeBot implements Bot {
    private static final String NAME = "a saved episode";

    private final List<String> actions;
    private @Nullable Agents agents;

    private EpisodeBot(Episode episode) {
        actions = episode.actions();
    }

    /** Returns what the editor's player needs to show an episode. */
    public static Result.Match matchOf(Scenario room, Episode episode) {
        return new Result.Match(
                NAME, room, Optional.of(new NamedBot(NAME, () -> new EpisodeBot(episode))), episode.seed(), 1);
    }

    /** Returns the waves that an episode's actions hold in a room now. */
    public static double wavesOf(Scenario room, Episode episode) {
        try (Siege siege = new Siege(room, () -> new EpisodeBot(episode), episode.seed(), Workers.single())) {
            siege.finish();
            return siege.wavesHeld();
        }
    }

    @Override
    public List<Order> play(SiegeView view) {
        agents = agents == null ? new Agents(view) : agents;
        byte[] now = new byte[agents.count()];
        for (int agent = 0; agent < Math.min(now.length, actions.size()); agent++) {
            String own = actions.get(agent);
            now[agent] = (byte) (view.tick() < own.length() ? Character.digit(own.charAt(view.tick()), 16) : 0);
        }
        return agents.ordersFor(view, now, 0).stream()
                .map(order -> order.because("as its policy chose"))
                .toList();
    }
}
