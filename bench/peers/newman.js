// node newman.js, beside collection.json. As a library with no reporter, it starts faster than its command.
import newman from 'newman'

newman.run({ collection: 'collection.json' }, (error, { run }) => {
  const { total, failed } = run.stats.assertions
  process.exit(error || failed > 0 || total === 0 ? 1 : 0)
})
