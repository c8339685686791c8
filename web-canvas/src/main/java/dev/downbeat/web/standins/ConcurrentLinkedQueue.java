package dev.downbeat.web.standins;

import java.util.ArrayDeque;

public class ConcurrentLinkedQueue<E> extends ArrayDeque<E> {}
