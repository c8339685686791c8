package dev.downbeat.web.standins;

/** It cannot be waited for, so code that would block fails the build. */
public class CountDownLatch {
    public CountDownLatch(int count) {}

    public void countDown() {}
}
