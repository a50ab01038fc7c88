package dev.heathold.code;

import dev.heathold.bots.Bot;
import dev.heathold.bots.BotException;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.files.FileException;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One run of a bot that a program plays, in lockstep: a line to it for each tick, and a line back. */
final class ProgramBot implements Bot {

    private final Programs pool;
    private final AtomicReference<@Nullable Program> held = new AtomicReference<>();

    /** By the depth of playing ahead, each of which has defenders of its own. */
    private final Map<Integer, AgentLines> agents = new HashMap<>();

    ProgramBot(Programs pool) {
        this.pool = pool;
    }

    @Override
    public List<Order> play(SiegeView view) {
        try {
            Program program = held.get();
            if (program == null) {
                program = pool.take();
                held.set(program);
                program.write(Messages.start(view));
            }
            return converse(program, view, 0);
        } catch (IOException failure) {
            Program program = held.get();
            throw fault(
                    view,
                    "died",
                    program == null ? "it couldn't be started: " + failure.getMessage() : program.ending());
        } catch (RuntimeException cancelled) {
            // It was left waiting for an answer, so it can play no other run.
            abort();
            throw cancelled;
        }
    }

    /** Tells of a tick, and answers the program's questions until it gives its orders. */
    private List<Order> converse(Program program, SiegeView view, int depth) throws IOException {
        AgentLines asAgents = agents.computeIfAbsent(depth, absent -> new AgentLines(view));
        program.write(Messages.tick(view, depth));
        while (true) {
            String line = program.readLine();
            boolean isReply = false;
            try {
                Json.Members reply = JsonReader.parse(line).asObject("a reply");
                isReply = true;
                if (reply.find("ask").isEmpty()) {
                    Replies.checkTick(reply, view.tick());
                    return reply.given("actions")
                            .map(actions -> asAgents.orders(actions, view))
                            .orElseGet(() -> Replies.orders(reply));
                }
                agents.remove(depth + 1);
                program.write(Messages.answer(
                        AgentLines.isQuestion(reply)
                                ? asAgents.answer(reply, view)
                                : Replies.answer(reply, view, ahead -> ahead(program, ahead, depth + 1))));
            } catch (FileException nonsense) {
                throw fault(
                        view,
                        "talked nonsense",
                        nonsense.problem() + ". It wrote " + SafeText.quoted(line)
                                + (isReply ? "" : ", where logs belong on standard error"));
            }
        }
    }

    private List<Order> ahead(Program program, SiegeView view, int depth) {
        try {
            return converse(program, view, depth);
        } catch (IOException failure) {
            throw fault(view, "died", program.ending());
        }
    }

    @Override
    public void end(SiegeView view) {
        Program program = held.get();
        if (program != null) {
            try {
                program.write(Messages.end(view));
            } catch (IOException failure) {
                throw fault(view, "died", program.ending());
            }
            held.set(null);
            pool.giveBack(program);
        }
    }

    /** Ends the program, and with it any wait for it. Any thread may call this. */
    void abort() {
        Optional.ofNullable(held.getAndSet(null)).ifPresent(pool::discard);
    }

    private BotException fault(SiegeView view, String what, String detail) {
        abort();
        return new BotException(
                "the bot " + pool.command + " " + what + " at tick " + view.tick() + ": " + detail, null);
    }
}
