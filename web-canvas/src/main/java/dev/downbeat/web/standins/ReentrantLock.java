package dev.downbeat.web.standins;

public class ReentrantLock {
    private int holds;

    public void lock() {
        holds++;
    }

    public boolean tryLock() {
        lock();
        return true;
    }

    public void unlock() {
        holds--;
    }

    public boolean isHeldByCurrentThread() {
        return holds > 0;
    }
}
