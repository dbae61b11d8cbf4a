"""Who does what: the task manager, dispatch, and a file to each kind of job."""
