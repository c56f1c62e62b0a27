# The batch systems that Ringside knows. docs/batch.md explains the keys, and how a site adds its own.

slurm:
  title: Slurm
  submit:
    - sbatch --parsable --exclusive --no-requeue --export=ALL --job-name={name} --output={log}
    - --partition={queue}
    - --account={account}
    - --nodes={nodes}
    - --ntasks-per-node={ranks_per_node}
    - --gpus-per-node={gpus_per_node}
    - --time={minutes}
    - --nodelist={hosts}
    - --exclude={excluded}
    - '{flags}'
    - '{script}'
  job_id: '(?m)^(?:Submitted batch job )?(\d+)(?:;|$)'
  # sacct would need accounting, which many sites lack.
  state: scontrol --oneliner show job {id}
  waiting: 'JobState=(PENDING|CONFIGURING|REQUEUED)'
  running: 'JobState=(RUNNING|COMPLETING|SUSPENDED)'
  cut_short: 'JobState=(TIMEOUT|PREEMPTED|NODE_FAIL)| Reason=TimeLimit'
  ended: 'JobState=(\w+)|Invalid job id'
  reason: ' Reason=(?!None)(\S+)'
  cancel: scancel {id}
  job_variable: SLURM_JOB_ID
  job_variables: '^(SLURM_(?!CONF)|SLURMD_)'
  list_nodes: scontrol show hostnames
  launcher: srun

pbs:
  title: PBS
  submit:
    - qsub -V -r n -N {name} -j oe -o {log}
    - -q {queue}
    - -A {account}
    - -l select={any_nodes}:mpiprocs={ranks_per_node}<:ngpus={gpus_per_node}>
    - -l select={hosts}
    - -l place=scatter:excl
    - -l walltime={time}
    - '{flags}'
    - '{script}'
  host: '1:host={host}:mpiprocs={ranks_per_node}<:ngpus={gpus_per_node}>'
  between_hosts: +
  shows_environment: true
  job_id: '(?m)^(\d+[\w.-]*)$'
  # Without -x, a job that has ended is unknown.
  state: qstat -x -f -F json {id}
  waiting: '"job_state": *"([QHWTM])"'
  running: '"job_state": *"([RESUB])"'
  cut_short: '"Exit_status": *(-29)\b'
  ended: '"job_state": *"([FXC])"|Unknown Job|Job has finished'
  reason: '"comment": *"([^"]*)"'
  cancel: qdel {id}
  job_variable: PBS_JOBID
  job_variables: '^PBS_(?!CONF|DEFAULT|SERVER|EXEC)'
  list_nodes: cat "$PBS_NODEFILE"

lsf:
  title: LSF
  submit:
    - bsub -J {name} -x -o {log}
    - -q {queue}
    - -P {account}
    - -n {ranks} -R span[ptile={ranks_per_node}]
    - -gpu num={gpus_per_node}
    - -W {minutes}
    - -m {hosts}
    - '{flags}'
  between_hosts: ' '
  job_id: '<(\d+)>'
  state: [bjobs, -noheader, -o, stat exit_code exec_host, '{id}']
  waiting: '(?m)^\s*(PEND|PSUSP|WAIT|PROV)\b'
  running: '(?m)^\s*(RUN|USUSP|SSUSP)\b'
  cut_short: '(?m)^\s*(EXIT) +140\b'
  ended: '(?m)^\s*(DONE|EXIT)\b|is not found'
  cancel: bkill {id}
  job_variable: LSB_JOBID
  job_variables: '^(LSB_(?!DEFAULT)|LS_(JOBPID|SUBCWD)$)'
  list_nodes: printf '%s:%s\n' $LSB_MCPU_HOSTS

flux:
  title: Flux
  submit:
    - flux batch -x --job-name={name} --output={log}
    - -N {nodes}
    - -q {queue}
    - --setattr=system.bank={account}
    - -t {minutes}m
    - --requires=host:{hosts}
    - --requires=-host:{excluded}
    - '{flags}'
    - '{script}'
  job_id: '(?m)^(\S+)$'
  state: [flux, jobs, -no, '{state} {result}', '{id}']
  waiting: '^\s*(NEW|DEPEND|PRIORITY|SCHED)\b'
  running: '^\s*(RUN|CLEANUP)\b'
  cut_short: 'INACTIVE +(TIMEOUT)'
  ended: 'INACTIVE +(\w+)|[Uu]nknown'
  cancel: flux cancel {id}
  job_variable: FLUX_ENCLOSING_ID
  job_variables: '^FLUX_(URI|ENCLOSING_ID|JOB_|TASK_|KVS_NAMESPACE)'
  list_nodes: flux hostlist -e local
  launcher: flux
