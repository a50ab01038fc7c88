package dev.heathold.code;

import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.code.agents.Actions;
import dev.heathold.code.agents.Agents;
import dev.heathold.code.agents.Window;
import dev.heathold.files.json.Json;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets a program play one run as a trained policy does: by the learning environment's observations and actions. */
final class AgentLines {
    private final Agents agents;
    private @Nullable Window window;
    private int radius;

    /** Takes the view of the first tick. */
    AgentLines(SiegeView view) {
        agents = new Agents(view);
    }

    static boolean isQuestion(Json.Members reply) {
        return reply.text("ask").equals("observation");
    }

    /** Returns every agent's observation, as JSON text in base64. */
    String answer(Json.Members question, SiegeView view) {
        Json asked = question.require("radius", "it");
        if (asked.asWhole("radius") < 1 || asked.asWhole("radius") > Window.MAX_RADIUS) {
            throw asked.mustBe("radius", "from 1 to " + Window.MAX_RADIUS);
        } else if (window == null || radius != asked.asWhole("radius")) {
            radius = asked.asWhole("radius");
            window = new Window(view.scenario(), radius);
        }
        byte[] bytes = new byte[agents.count() * Agents.bytesFor(radius)];
        agents.observe(view, window, bytes, 0);
        return '"' + Base64.getEncoder().encodeToString(bytes) + '"';
    }

    List<Order> orders(Json given, SiegeView view) {
        List<Json> numbers = given.asArray("actions");
        if (numbers.size() != agents.count()) {
            throw given.mustBe("actions", "a list of " + agents.count() + ", one for each agent");
        }
        byte[] actions = new byte[numbers.size()];
        for (int agent = 0; agent < actions.length; agent++) {
            int action = numbers.get(agent).asWhole("an action");
            if (action < 0 || action >= Actions.NAMES.size()) {
                throw numbers.get(agent).mustBe("an action", "from 0 to " + (Actions.NAMES.size() - 1));
            }
            actions[agent] = (byte) action;
        }
        return agents.ordersFor(view, actions, 0);
    }
}
