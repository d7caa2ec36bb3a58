// Runs the threads of one threadgroup in turns, each up to its next barrier.
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

enum { STACK = 1 << 18 };
static ucontext_t scheduler, *current;
static int waiting;

void standin_barrier(void) {
    waiting = 1;
    swapcontext(current, &scheduler);
}

void standin_run(void (*kernel)(int), int count, const void *buffer, int size) {
    ucontext_t *threads = calloc(count, sizeof *threads);
    char *stacks = malloc((size_t)count * STACK);
    for (int i = 0; i < count; i++) {
        getcontext(&threads[i]);
        threads[i].uc_stack = (stack_t){.ss_sp = stacks + (size_t)i * STACK, .ss_size = STACK};
        threads[i].uc_link = &scheduler;
        makecontext(&threads[i], (void (*)(void))kernel, 1, i);
    }
    do {
        waiting = 0;
        for (current = threads; current < threads + count; current++) swapcontext(&scheduler, current);
    } while (waiting);
    free(stacks);
    free(threads);
    fwrite(buffer, 1, size, stdout);
}
