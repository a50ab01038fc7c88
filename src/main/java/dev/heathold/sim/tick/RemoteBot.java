package dev.heathold.sim.tick;

import dev.heathold.bots.Bot;

/** A bot that may live in another process. A tick of such a one costs a search as much as some hundred of its own. */
public interface RemoteBot extends Bot {
    boolean isRemote();
}
