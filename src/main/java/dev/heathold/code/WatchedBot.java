package dev.heathold.code;

import dev.heathold.bots.Bot;
import dev.heathold.bots.BotException;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.sim.tick.BotFaults;
import dev.heathold.sim.tick.RemoteBot;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user's bot, whose every call has a time limit. */
final class WatchedBot implements RemoteBot {
    private final Watchdog watchdog;
    private final String name;
    private final String limit;
    private final Bot bot;
    private final Runnable stop;

    WatchedBot(Watchdog watchdog, String name, String limit, Supplier<? extends Bot> maker) {
        this.watchdog = watchdog;
        this.name = name;
        this.limit = limit;
        bot = watched(() -> {}, maker, -1);
        stop = bot instanceof ProgramBot program ? program::abort : () -> {};
    }

    @Override
    public boolean isRemote() {
        return bot instanceof ProgramBot;
    }

    @Override
    public List<Order> play(SiegeView view) {
        return watched(stop, () -> bot.play(view), view.tick());
    }

    @Override
    public void end(SiegeView view) {
        watched(
                stop,
                () -> {
                    bot.end(view);
                    return view;
                },
                view.tick());
    }

    private <T> T watched(Runnable onOverdue, Supplier<T> call, int tick) {
        Watchdog.Calls calls = watchdog.calls();
        calls.enter(name, onOverdue);
        T answer;
        try {
            answer = call.get();
        } catch (RuntimeException thrown) {
            throw calls.takeOverdue() ? hung(tick, thrown) : thrown;
        } finally {
            calls.leave();
        }
        if (calls.takeOverdue()) {
            throw hung(tick, null);
        }
        return answer;
    }

    private BotException hung(int tick, @Nullable Throwable thrown) {
        return new BotException(
                "the bot " + name + " hung " + (tick < 0 ? "as it was made" : "at tick " + tick)
                        + ": it gave no answer in " + limit
                        + (bot instanceof ProgramBot
                                ? ". Does it end each answer with a new line, and flush it?"
                                : thrown == null ? "" : BotFaults.placeOf(thrown)),
                thrown);
    }
}
