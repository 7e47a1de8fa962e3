/* Batches wait in a queue, in input order. Every thread does the same: it takes a waiting batch or
 * reads a new one, solves it, and prints the finished batches at the head of the queue. A batch
 * that proves slow gives up the puzzles it has not begun, so that large batches of quick puzzles
 * and a handful of slow ones are both shared evenly. The queue is bounded, and so is memory. */
#include "pipeline.h"

#include <pthread.h>
#include <stdlib.h>

#include "console.h"
#include "inputs.h"
#include "worker.h"

/* How far the other threads may read ahead of a slow puzzle. */
enum { BATCHES_PER_JOB = 32 };

typedef struct {
  const settings *chosen;
  inputs from; /* belongs to the thread that set `reading` */

  pthread_mutex_t lock; /* guards the rest */
  pthread_cond_t changed;
  batch *head, *tail, *spare;
  int queued, running;
  bool reading, printing, input_ended;
  unsigned seen;
} pipeline;

static batch *spare_batch(pipeline *line) {
  batch *work = line->spare;
  if (!work) return allocate_zeroed(sizeof *work);
  line->spare = work->next;
  return work;
}

static void recycle(pipeline *line, batch *work) {
  work->next = line->spare;
  line->spare = work;
}

static void insert_after(pipeline *line, batch *before, batch *work) {
  batch **link = before ? &before->next : &line->head;
  work->next = *link;
  work->state = BATCH_WAITING;
  *link = work;
  if (!work->next) line->tail = work;
  line->queued++;
}

/* This and the next two are called with the lock held, and release it while they wait. */
static void read_batch(pipeline *line) {
  batch *work = spare_batch(line);
  line->reading = true;
  pthread_mutex_unlock(&line->lock);
  bool filled = inputs_read(&line->from, work);
  pthread_mutex_lock(&line->lock);
  line->reading = false;
  line->input_ended = !filled;
  if (filled)
    insert_after(line, line->tail, work);
  else
    recycle(line, work);
  pthread_cond_broadcast(&line->changed);
}

static void print_head(pipeline *line) {
  batch *work = line->head;
  line->printing = true;
  pthread_mutex_unlock(&line->lock);
  batch_print(work);
  pthread_mutex_lock(&line->lock);
  line->printing = false;
}

/* Returns NULL when no work is left, and none can come from a batch that is still running. */
static batch *take_batch(pipeline *line) {
  for (;;) {
    for (batch *work = line->head; work; work = work->next)
      if (work->state == BATCH_WAITING) return work;
    if (line->input_ended && !line->running) return NULL;
    if (line->input_ended || line->reading || line->queued >= BATCHES_PER_JOB * line->chosen->jobs)
      pthread_cond_wait(&line->changed, &line->lock);
    else
      read_batch(line);
  }
}

static void print_finished(pipeline *line) {
  while (!line->printing && line->head && line->head->state == BATCH_DONE) {
    print_head(line);
    batch *printed = line->head;
    line->head = printed->next;
    if (!line->head) line->tail = NULL;
    line->queued--;
    recycle(line, printed);
  }
  pthread_cond_broadcast(&line->changed);
}

static void relieve_slow_batch(void *context, batch *work) {
  pipeline *line = context;
  pthread_mutex_lock(&line->lock);
  if (batch_has_items(work) && line->chosen->jobs > 1) {
    batch *rest = spare_batch(line);
    batch_split(work, rest);
    insert_after(line, work, rest);
    pthread_cond_broadcast(&line->changed);
  }
  if (work == line->head) print_head(line);
  pthread_mutex_unlock(&line->lock);
}

static void *work_until_done(void *context) {
  pipeline *line = context;
  worker *self = worker_new(line->chosen, relieve_slow_batch, line);
  pthread_mutex_lock(&line->lock);
  for (batch *work; (work = take_batch(line));) {
    work->state = BATCH_RUNNING;
    line->running++;
    pthread_mutex_unlock(&line->lock);
    unsigned seen = worker_run(self, work);
    pthread_mutex_lock(&line->lock);
    line->seen |= seen;
    line->running--;
    work->state = BATCH_DONE;
    print_finished(line);
  }
  pthread_mutex_unlock(&line->lock);
  worker_free(self);
  return NULL;
}

unsigned pipeline_run(const settings *chosen) {
  pipeline line = {.chosen = chosen,
                   .from = {.chosen = chosen},
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .changed = PTHREAD_COND_INITIALIZER};
  /* Bad options are reported once, not by each thread. */
  if (chosen->jobs > 1) worker_free(worker_new(chosen, NULL, NULL));
  pthread_t *threads = allocate_zeroed((size_t)chosen->jobs * sizeof *threads);
  int started = 0; /* if the system refuses a thread, fewer do the work */
  while (started < chosen->jobs - 1 &&
         pthread_create(&threads[started], NULL, work_until_done, &line) == 0)
    started++;
  work_until_done(&line);
  while (started) pthread_join(threads[--started], NULL);

  free(threads);
  while (line.spare) batch_free(spare_batch(&line));
  inputs_free(&line.from);
  return line.seen;
}
