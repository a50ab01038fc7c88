package dev.heathold.code;

import dev.heathold.bots.Action;
import dev.heathold.bots.Bot;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.files.FileException;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads what a program sends: orders, or a question. Each method throws a {@link FileException} for nonsense. */
final class Replies {
    private static final List<String> ORDER_KEYS =
            List.of("defender", "action", "direction", "cell", "zombie", "mate", "refill", "reason");
    private static final List<String> QUESTIONS = List.of(
            "walk",
            "zombieWalk",
            "sees",
            "lead",
            "danger",
            "biters",
            "waysOut",
            "isFree",
            "positions",
            "playAhead",
            "observation");

    private Replies() {}

    static void checkTick(Json.Members reply, int tick) {
        int answered = reply.require("tick", "the reply").asWhole("tick");
        if (answered != tick) {
            throw reply.fault("the reply is to tick " + answered + ". Answer each tick once, and nothing else");
        }
    }

    static List<Order> orders(Json.Members reply) {
        return reply.require("orders", "the reply").asArray("orders").stream()
                .map(order -> order(order.asObject("an order")))
                .toList();
    }

    private static Order order(Json.Members json) {
        json.members().forEach(member -> oneOf(Json.of(member.key()), "an order's key", ORDER_KEYS, key -> key));
        int defender = whole(json, "defender");
        Order order =
                switch (oneOf(json.require("action", "an order"), "action", List.of(Action.values()), Action::key)) {
                    case STAND -> Order.stand(defender);
                    case MOVE ->
                        Order.move(
                                defender,
                                oneOf(
                                        json.require("direction", "a move"),
                                        "direction",
                                        List.of(Direction.values()),
                                        Direction::name));
                    case GO_TO -> Order.goTo(defender, cell(json, "cell"));
                    case SHOOT -> Order.shoot(defender, whole(json, "zombie"));
                    case REFILL -> Order.refill(defender);
                    case REPAIR -> Order.repair(defender, cell(json, "cell"));
                    case REVIVE -> Order.revive(defender, whole(json, "mate"));
                };
        order = json.given("zombie").isPresent() ? order.aimingAt(whole(json, "zombie")) : order;
        boolean refills = json.given("refill")
                .map(truth -> oneOf(truth, "refill", List.of(true, false), String::valueOf))
                .orElse(false);
        return (refills ? order.refilling() : order).because(json.text("reason"));
    }

    /** Returns the answer as JSON, in which a walk that there is none of is null. */
    static String answer(Json.Members question, SiegeView view, Bot program) {
        String asked = oneOf(question.require("ask", "a question"), "ask", QUESTIONS, key -> key);
        if (asked.equals("playAhead")) {
            return Messages.state(view.playAhead(program, whole(question, "ticks"), whole(question, "dice")));
        }
        return JsonPrinter.oneLine(
                switch (asked) {
                    case "walk" -> Json.of(view.walk(cell(question, "from"), cell(question, "to")));
                    case "zombieWalk" -> Json.of(view.zombieWalk(cell(question, "from"), cell(question, "to")));
                    case "sees" -> Json.of(view.sees(cell(question, "from"), cell(question, "to")));
                    case "lead" -> Json.of(view.lead(cell(question, "cell")));
                    case "danger" -> Json.of(view.danger(cell(question, "cell")));
                    case "biters" -> Json.of(view.biters(cell(question, "cell")));
                    case "waysOut" -> Json.of(view.waysOut(cell(question, "cell")));
                    case "isFree" -> Json.of(view.isFree(cell(question, "cell")));
                    default -> Json.of(view.positions());
                });
    }

    private static int whole(Json.Members json, String key) {
        return json.require(key, "it").asWhole(key);
    }

    private static Cell cell(Json.Members json, String key) {
        Json value = json.require(key, "it");
        List<Json> pair = value.asArray(key);
        if (pair.size() != 2) {
            throw value.mustBe(key, "[x, y]");
        }
        return new Cell(pair.get(0).asWhole("x"), pair.get(1).asWhole("y"));
    }

    private static <T> T oneOf(Json json, String what, List<T> choices, Function<T, String> keyOf) {
        String text = json.asText(what);
        for (T choice : choices) {
            if (keyOf.apply(choice).equals(text)) {
                return choice;
            }
        }
        throw json.mustBe(what, "one of " + choices.stream().map(keyOf).collect(Collectors.joining(", ")));
    }
}
